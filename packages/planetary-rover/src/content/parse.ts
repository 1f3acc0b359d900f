import { type FileData, parseFile } from '@houserules/core/files';
import { BASE_CARDS, type Card, type Deck, type Scenario } from '../state';
import { readDeck } from './deck';
import { deckSchema, type ScenarioInput, scenarioProblems, scenarioSchema } from './schemas';

/** Reads a scenario from JSON text, bytes or data. Throws a `RuleError` that lists every problem. */
export function parseScenario(file: FileData | ScenarioInput): Scenario {
  return parseFile(scenarioSchema, file, { what: 'scenario', check: scenarioProblems });
}

/** Reads a deck, such as `{ "forward": 20, "left": 8 }`. To allow plugins' cards, pass `game.content.cards.keys()`. */
export function parseDeck(file: FileData | Deck, cards: Iterable<Card> = BASE_CARDS): Deck {
  const known = [...cards];
  const written = parseFile(deckSchema, file, { what: 'deck', check: (deck) => readDeck(deck, known).problems });
  return readDeck(written, known).deck;
}
