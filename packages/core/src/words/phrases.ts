/** `1 card`, `2 cards`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`. */
export function listed(names: readonly string[], none = 'nobody'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? none);
}

/** `+1`, `-2`. */
export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** An id as words: `sureHands` is `sure hands`. A name that starts with a capital is left as it is. */
export function inWords(id: string): string {
  return /^[a-z]/.test(id) ? id.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : id;
}
