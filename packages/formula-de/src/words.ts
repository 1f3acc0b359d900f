export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** For gears and places, which stop short of 21. */
export function ordinal(number: number): string {
  return `${number}${['st', 'nd', 'rd'][number - 1] ?? 'th'}`;
}

/** `heavyLaser` becomes "heavy laser". */
export function inWords(id: string): string {
  return id.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
