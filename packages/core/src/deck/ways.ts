/** Each different way to choose `count` cards, lazily. Order does not count, and equal cards are alike. */
export function* selections<Card>(cards: readonly Card[], count: number): Generator<Card[]> {
  if (count === 0) return yield [];
  for (let rest = cards; rest.length >= count;) {
    const first = rest[0] as Card;
    for (const others of selections(rest.slice(1), count - 1)) yield [first, ...others];
    rest = rest.filter((card) => card !== first);
  }
}

/** Each different way to lay `count` cards in a row, lazily. Equal cards are alike. */
export function* arrangements<Card>(cards: readonly Card[], count: number): Generator<Card[]> {
  if (count === 0) return yield [];
  for (const first of new Set(cards)) {
    for (const others of arrangements(cards.toSpliced(cards.indexOf(first), 1), count - 1)) yield [first, ...others];
  }
}
