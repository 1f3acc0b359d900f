import { createHash } from 'node:crypto';
import { type AnyGame, type AnyTypes, randomSeed, RuleError, type State } from '@houserules/core';
import { load, readHeader, save } from '@houserules/core/save';
import { gameNamed } from './games';
import type { Join } from './protocol';

/** A match as the server knows it. It is replaced, never changed, so a failed write leaves it as it was. */
export interface Match {
  game: AnyGame;
  state: State<AnyTypes>;
  milliseconds: number;
  /** Each claimed seat, with the hash of its token. */
  claims: [seat: string, hash: string][];
}

export function newMatch({ matchId, create }: Join): Match {
  if (!create) throw new RuleError('noSuchMatch', `There is no match "${matchId}".`);
  const game = gameNamed(create.game, create.houseRules);
  const { state } = game.setup({ ...create.options, seats: create.seats, seed: randomSeed() });
  return { game, state, milliseconds: create.milliseconds, claims: [] };
}

export function writeMatch({ game, state, milliseconds, claims }: Match): string {
  return JSON.stringify({ milliseconds, claims, save: save(game, state) });
}

export function readMatch(text: string): Match {
  const { save: saved, ...rest } = JSON.parse(text) as Pick<Match, 'milliseconds' | 'claims'> & { save: string };
  const header = readHeader(saved);
  const game = gameNamed(header.game.id, header.plugins);
  return { ...rest, game, state: load(game, saved) };
}

/** The match with this seat claimed. Throws if the seat is someone else's. */
export function claimSeat(match: Match, { seat, token }: NonNullable<Join['claim']>): Match {
  const { seats, referees } = match.state;
  if (![...seats, ...referees].includes(seat)) throw new RuleError('unknownSeat', 'This match has no such seat.');
  const hash = createHash('sha256').update(token).digest('hex');
  const held = match.claims.find(([claimed]) => claimed === seat);
  if (held && held[1] !== hash) throw new RuleError('seatTaken', 'That seat is taken.');
  return held ? match : { ...match, claims: [...match.claims, [seat, hash]] };
}
