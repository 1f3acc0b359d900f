import type {
  Answer,
  AnyTypes,
  Catalogue,
  Data,
  Decision,
  Game,
  GameEvent,
  GameTypes,
  Names,
  View,
} from '@houserules/core';
import type { ComponentType } from 'react';
import type { Motion } from '../board/motion';

/** What a panel gets: one seat's view, and never the state. */
export interface PanelProps<G extends GameTypes, Kind extends Names<G['decisions']> = Names<G['decisions']>> {
  game: Game<G>;
  view: View<G>;
  decision: Decision<G, Kind>;
  /** Takes an action for the seat, or shows why it is refused. */
  act: (answer: Answer<G> | Standing) => void;
}

export interface Standing {
  type: 'standing';
  kind: string;
  when?: Data;
  answer: { type: string } | null;
}

/** A setup option on the menu. The first value is the default. */
export interface Menu {
  option: string;
  label: string;
  values: readonly (readonly [label: string, value: unknown])[];
}

/** All that the playground knows of one game. Nothing outside `games/` and the bots' worker names a game. */
export interface Kit<G extends GameTypes> {
  game: Game<G>;
  blurb: string;
  /** Its `RULES.md`, which is fetched when first needed. */
  manual(): Promise<{ default: string }>;
  houseRules: Catalogue;
  presets?: Record<string, () => readonly { id: string }[]>;
  menus: readonly Menu[];
  picture(view: View<G>, game: Game<G>): string;
  /** The width in pixels at which its smallest targets are easy to hit; 0 if any will do. */
  closeUp: number;
  /** What an event looks like on the board. */
  motions(event: GameEvent<G>, view: View<G>): Motion[];
  /** Any other decision gets the list of its legal actions. */
  panels: { [Kind in Names<G['decisions']>]?: ComponentType<PanelProps<G, Kind>> };
}

export type AnyKit = Kit<AnyTypes>;

export function defineKit<G extends GameTypes>(kit: Kit<G>): AnyKit {
  return kit as unknown as AnyKit;
}

export function named(names: readonly string[]): Menu['values'] {
  return names.map((name) => [name, name]);
}
