import { parseArgs } from 'node:util';
import { intro, outro } from '@clack/prompts';
import { must, randomSeed, RuleError } from '@houserules/core';
import { OFFERS } from './games';
import { chooseHumans, chooseMatch, seatsFor } from './lobby';
import { offerNamed, resumeMatch, startMatch } from './match';
import { playWithPeople, watchBots } from './play';
import { Cancelled, printable } from './prompts';

const HELP = `Usage: npm start -- [flags]

  --game <id>           ${OFFERS.map(({ game }) => game.id).join(', ')}
  --with <house rule>   may be repeated
  --seats <count>
  --seed <text>
  --file <option=path>  reads a setup option from a JSON file, such as scenario=ridge.json
  --resume <path>       goes on with a saved game
  --bots                watches bots, with no questions; the default when no terminal is attached`;

async function main(): Promise<void> {
  const [text, list, flag] = [{ type: 'string' }, { type: 'string', multiple: true }, { type: 'boolean' }] as const;
  const { values } = parseArgs({
    options: { game: text, with: list, seats: text, seed: text, file: list, resume: text, bots: flag, help: flag },
  });
  if (values.help) return console.log(HELP);
  const seed = values.seed ?? randomSeed();
  if (values.seats !== undefined && !/^\d\d?$/.test(values.seats))
    throw new RuleError('badFlag', '--seats takes a number.');
  const given = {
    offer: values.game === undefined ? undefined : offerNamed(values.game),
    houseRules: values.with,
    seats: values.seats === undefined ? undefined : seatsFor(Number(values.seats)),
    seed,
    files: values.file ?? [],
  };
  const resumed = values.resume === undefined ? undefined : resumeMatch(values.resume);

  if (values.bots || !process.stdin.isTTY || !process.stdout.isTTY) {
    const { offer = must(OFFERS[0]), houseRules = [], seats = seatsFor(Math.max(2, offer.game.seats.min)) } = given;
    return watchBots(resumed ?? startMatch({ ...given, offer, houseRules, seats }), seed, console.log);
  }

  intro('Houserules');
  const match = resumed ?? (await chooseMatch(given));
  const humans = await chooseHumans(match);
  if (humans.length > 0) await playWithPeople(match, humans, seed);
  else watchBots(match, seed, console.log);
  outro('Thanks for playing.');
}

try {
  await main();
} catch (error) {
  // Anything with a code is the user's to mend: a rule, a flag or a file. The rest are bugs, and keep their stack.
  if (!(error instanceof Cancelled || (error instanceof Error && 'code' in error))) throw error;
  if (error.message) console.error(printable(error.message));
  process.exitCode = error instanceof Cancelled ? 130 : 1;
}
