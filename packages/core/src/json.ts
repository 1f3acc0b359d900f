export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Sets a key of any name, `__proto__` included. */
export function setKey(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * A copy of a list with each item copied, for a game's own `copy`. `map` would do, but V8 gives its result one
 * layout at first and another once it is optimised, which slows every rule that reads the list.
 */
export function copyEach<T>(items: readonly T[], copy: (item: T) => T): T[] {
  const copies = [...items];
  for (let index = 0; index < copies.length; index++) copies[index] = copy(copies[index] as T);
  return copies;
}

function mapChildren<T extends object>(value: T, change: (child: unknown) => unknown): T {
  if (Array.isArray(value)) return copyEach(value, change) as T;
  const copy: Record<string, unknown> = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    if (typeof copy[key] === 'object') setKey(copy, key, change(copy[key]));
  }
  return copy as T;
}

/** A deep copy of plain JSON data. */
export function copyJson<T>(value: T): T {
  return typeof value === 'object' && value !== null ? mapChildren(value, copyJson) : value;
}

/** A deeply frozen copy. Parts that are frozen already are shared, so that indexes cached on them stay warm. */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  return Object.freeze(mapChildren(value, frozen));
}

/** Builds an index once for each piece of fixed data, and keeps it outside the state. */
export function cached<Key extends object, Index>(build: (key: Key) => Index): (key: Key) => Index {
  const indexes = new WeakMap<Key, Index>();
  return (key) => {
    let index = indexes.get(key);
    if (index === undefined) indexes.set(key, (index = build(key)));
    return index;
  };
}

/** JSON with sorted keys: equal data gives equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, child: unknown) =>
    isObject(child) ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1))) : child,
  );
}
