/** MurmurHash3's finalizer: each bit of the input affects each bit of the result. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Four 32-bit words from any text. Not cryptographic. Seeds and save checksums depend on it, so it never changes. */
export function hash128(text: string): number[] {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x03707344;
  let d = 0x299f31d0;
  // Eight closing rounds spread the last character over all four words.
  for (let index = 0; index < text.length + 8; index++) {
    const next = mix(a ^ (index < text.length ? text.charCodeAt(index) : text.length)) + d;
    a = b;
    b = c;
    c = d;
    d = next | 0;
  }
  return [a, b, c, d];
}

export function toHex(words: Iterable<number>): string {
  return Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
