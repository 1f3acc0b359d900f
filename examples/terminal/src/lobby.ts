import { log, multiselect } from '@clack/prompts';
import { RuleError } from '@houserules/core';
import { type Offer, OFFERS } from './games';
import { type Match, type Plan, resumeMatch, startMatch } from './match';
import { answered, askText, choose, printable } from './prompts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'];

export function seatsFor(count: number): string[] {
  return Array.from({ length: count }, (_, index) => NAMES[index] ?? `Seat ${index + 1}`);
}

async function chooseHouseRules({ houseRules }: Offer): Promise<string[]> {
  const options = Object.entries(houseRules).map(([value, { summary }]) => ({ value, label: value, hint: summary }));
  return answered(
    await multiselect({
      message: 'House rules (space to switch, enter to go on)',
      options,
      required: false,
      maxItems: 14,
    }),
  );
}

function chooseSeatCount({ game }: Offer): Promise<number> {
  const { min, max } = game.seats;
  return choose(
    'How many seats?',
    Array.from({ length: max - min + 1 }, (_, index) => ({ label: `${min + index}`, value: min + index })),
  );
}

async function askOnce(given: Partial<Plan> & Pick<Plan, 'seed' | 'files'>): Promise<Match> {
  const games = OFFERS.map((value) => ({ label: value.game.name, value }));
  const offer =
    given.offer ??
    (await choose<Offer | null>('Which game?', [...games, { label: 'Resume a saved game', value: null }]));
  if (!offer) return resumeMatch(await askText('Which file?', 'game.houserules.json'));
  const houseRules = given.houseRules ?? (await chooseHouseRules(offer));
  return startMatch({ ...given, offer, houseRules, seats: given.seats ?? seatsFor(await chooseSeatCount(offer)) });
}

/** Asks for whatever the command line left open. */
export async function chooseMatch(given: Partial<Plan> & Pick<Plan, 'seed' | 'files'>): Promise<Match> {
  for (;;) {
    try {
      return await askOnce(given);
    } catch (error) {
      const usersSlip = error instanceof RuleError || (error as NodeJS.ErrnoException).syscall !== undefined;
      // Asking again cannot mend a flag.
      if (!usersSlip || given.offer || given.houseRules || given.seats || given.files.length > 0) throw error;
      log.error(printable((error as Error).message));
    }
  }
}

export async function chooseHumans({ recorder: { state } }: Match): Promise<string[]> {
  const options = [...state.seats, ...state.referees].map((value) => ({ value, label: printable(value) }));
  const message = 'Which seats are played by people? Bots take the rest; choose none to watch.';
  return answered(await multiselect({ message, options, initialValues: state.seats.slice(0, 1), required: false }));
}
