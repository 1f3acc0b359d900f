import { type Chance, type Inspector, pickOne } from '@houserules/core';
import { countersLeft } from '../dungeon/traps';
import type { Activity, Player, Seen, Table, Team, Trap, Turn } from '../state';
import type { BaseGame, BowlReader } from '../types';

/** The traps as a team knows them. A spectator is team -1. */
export function trapsSeenBy({ traps }: Seen, viewer: number): Seen['traps'] {
  return traps.map(({ x, y, team, revealed, kind }) => ({
    x,
    y,
    team,
    revealed,
    kind: revealed || team === viewer ? kind : null,
  }));
}

// Literals are several times as fast as spreads here, and keep every copy in one shape.
function copyPlayer({ id, team, ma, st, ag, av, skills, at, status, used, tokens, entry }: Player): Player {
  return { id, team, ma, st, ag, av, skills, at, status, used, tokens, entry };
}

function copyTeam({ rerolls, apothecary, treasury, turns, casualties, handicaps, tokens, roster }: Team): Team {
  return { rerolls, apothecary, treasury, turns, casualties, handicaps, tokens, roster };
}

function copyTurn({ dugout, declared, rerolled, over }: Turn): Turn {
  return { dugout, declared, rerolled, over };
}

function copyAction({ player, kind, spent, moved, blocked, over }: Activity): Activity {
  return { player, kind, spent, moved, blocked, over };
}

/** A copy that steps may change. It names each field, so a view shows nothing that is not listed here. */
function tableWith<Traps extends Seen['traps']>(table: Seen, traps: Traps): Seen & { traps: Traps } {
  const { phase, layout, offense, active, gate, ball, chests, struck, pads, doors, watched, roll, displaced, result } =
    table;
  const teams = table.teams.map(copyTeam);
  const players = table.players.map(copyPlayer);
  const turn = copyTurn(table.turn);
  const action = table.action && copyAction(table.action);
  return {
    phase,
    layout,
    offense,
    active,
    gate,
    teams,
    players,
    ball,
    chests,
    struck,
    pads,
    doors,
    traps,
    watched,
    turn,
    action,
    roll,
    displaced,
    result,
  };
}

export function copyTable(table: Table): Table {
  return tableWith(table, table.traps);
}

/** DB-TRAP-4: what the face-down counters are is the game's only secret. */
export function view({ table, seats }: Inspector<BaseGame>, seat: string | null): Seen {
  return tableWith(table, trapsSeenBy(table, seat === null ? -1 : seats.indexOf(seat)));
}

export function imagine({ table }: BowlReader, chance: Chance): Table {
  const traps = [...table.traps];
  traps.forEach((trap, index) => {
    traps[index] = { ...trap, kind: trap.kind ?? pickOne(chance, countersLeft(traps, trap.team), 'imagine') };
  });
  return tableWith(table, traps as Trap[]);
}
