import type { Square } from '@houserules/core/board';
import { createContext, useContext, useLayoutEffect } from 'react';

/** A part of a game's picture, by its `data-` attributes: `{ square: '3,4' }` or `{ card: 'left', zone: 'hand' }`. */
export type Target = Readonly<Record<string, string | undefined>>;

export type Tone = 'pick' | 'chosen' | 'safe' | 'risky' | 'danger';

/** A highlighted target, which takes clicks and keys. */
export interface Spot {
  target: Target;
  label: string;
  tone: Tone;
  /** A few characters to write on it, such as its odds. */
  badge?: string;
  /** Drawn while it is pointed at. */
  path?: readonly Target[];
  choose(): void;
}

/** What a panel adds to the board. */
export interface Overlay {
  spots: readonly Spot[];
  /** Replaces the game's plain picture. */
  picture?: string;
  path?: readonly Target[];
  /** What to keep in sight when the board is close up. The spots, unless given. */
  focus?: Target;
  /** A click on anything that is not highlighted. */
  miss?(target: Target): void;
}

export const NO_OVERLAY: Overlay = { spots: [] };

export interface OverlayStore {
  get: () => Overlay;
  set: (overlay: Overlay) => void;
  subscribe: (listener: () => void) => () => void;
}

/** Carries an overlay from a panel to the board, without rendering the panel again. */
export function createOverlayStore(): OverlayStore {
  let current = NO_OVERLAY;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(overlay) {
      current = overlay;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const OverlayContext = createContext(createOverlayStore());

export function useOverlay(overlay: Overlay): void {
  const store = useContext(OverlayContext);
  useLayoutEffect(() => {
    store.set(overlay);
    return () => store.set(NO_OVERLAY);
  });
}

export function squareTarget({ x, y }: Square): Target {
  return { square: `${x},${y}` };
}

export function squareOf({ square }: Target): Square | undefined {
  const [x, y] = square?.split(',').map(Number) ?? [];
  return x === undefined || y === undefined ? undefined : { x, y };
}

export function toneOf(chance: number): Tone {
  return chance === 1 ? 'safe' : chance >= 0.6 ? 'risky' : 'danger';
}
