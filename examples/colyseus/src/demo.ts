// Two bots race on a running server, each from what its own client receives, while a spectator tells the story.
import { randomSeed, secure } from '@houserules/core';
import { roborally } from '@houserules/roborally';
import { bot } from '@houserules/roborally/bot';
import { connect } from './client';
import type { Update } from './protocol';

const url = process.argv[2] ?? 'ws://127.0.0.1:2567';
const matchId = randomSeed();
const seats = ['Ann', 'Bo'];
const chance = secure();

const spectator = await connect(url, { matchId, create: { game: roborally.id, seats } }, (type, message) => {
  if (type === 'update') for (const event of (message as Update).events) console.log(spectator.game.describe(event));
});

async function play(seat: string): Promise<void> {
  let wake = (): void => undefined;
  const player = await connect(url, { matchId, claim: { seat, token: randomSeed() } }, () => wake());
  while (!player.game.outcome(player.view)) {
    const action = bot(roborally, player.view as never, chance);
    await (action ? player.act(action) : new Promise<void>((resolve) => (wake = resolve)));
  }
  await player.room.leave();
}

await Promise.all(seats.map(play));
await spectator.room.leave();
