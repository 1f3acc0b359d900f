import type { AnyTypes, Played } from '@houserules/core';
import { readText } from '@houserules/core/files';
import { loadRecord, readHeader, replayMoves, saveRecord } from '@houserules/core/save';
import { KITS } from '../games';
import { gameOf, type Match } from './match';

const MOST_BYTES = 100_000_000;

export function downloadMatch({ game, record }: Match): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([saveRecord(game, record)], { type: 'application/json' }));
  link.download = `${game.id}.houserules.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A record names its game and house rules, so it needs nothing else. */
export async function openMatch(file: File, bots: readonly string[]): Promise<{ match: Match; warning?: string }> {
  if (file.size > MOST_BYTES) throw new Error('A save has 100 MB at most.');
  const text = readText(new Uint8Array(await file.arrayBuffer()), 'save', MOST_BYTES);
  const header = readHeader(text);
  const kit = KITS.find(({ game }) => game.id === header.game.id);
  if (!kit) throw new Error(`It is a save of "${header.game.id}", which the playground does not have.`);
  if (header.houserules !== 'record')
    throw new Error('It holds one position. The playground opens records, as its Save button and saveRecord write.');
  const game = gameOf(kit, header.plugins);
  const record = loadRecord(game, text);

  const frames: Played<AnyTypes>[] = [];
  const moves = replayMoves(game, record);
  let next = moves.next();
  for (; !next.done; next = moves.next()) frames.push(next.value);
  const match = { kit, game, record, frames, bots, tableMode: false };
  if (!next.value) return { match };
  return {
    match: { ...match, frames: [{ state: record.state, events: [] }] },
    warning: `You can play on, but not replay or undo: the rules now differ at move ${next.value.move}. ${next.value.message}`,
  };
}
