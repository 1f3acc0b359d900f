import {
  type Action,
  anyGame,
  type AnyTypes,
  copyJson,
  type Game,
  type GameEvent,
  type GameTypes,
  type Outcome,
  type Played,
  randomSeed,
  type Refusal,
  RuleError,
  secure,
  type Seed,
  type View,
} from '@houserules/core';
import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Game as BoardgameIoGame, Plugin } from 'boardgame.io';
import { statesOf } from './states';

export interface AdapterOptions<G extends GameTypes> {
  /** The game's name on the server. Its id unless given. */
  name?: string;
  /** Options for `setup` that stay on the server. They win over a match's `setupData`. */
  setup?: G['options'];
  /**
   * A long random text that only the server knows; each match's opening deal follows from it. Set it if matches
   * outlive the process or several processes share them. Otherwise each process makes its own.
   */
  secret?: string;
  /** One seed for every match and every roll. For tests only. */
  seed?: Seed;
}

/** What a match may be created with. boardgame.io shows it to every client, so it must hold no secrets. */
export interface SetupData<G extends GameTypes> {
  /** A name for each player ID in turn, a referee's too. The IDs themselves unless given. */
  seats?: string[];
  options?: G['options'];
}

/** The `G` that a client gets. */
export interface ClientG<G extends GameTypes> {
  view: View<G>;
  /** What the last move set off. */
  events: GameEvent<G>[];
  /** Why this client's last move was refused, if it was. */
  refusal: Refusal | null;
}

interface ServerG {
  /** Public, and useless without the secret. */
  nonce: string;
  seats: string[];
  options: object;
  /** `null` until the first move. */
  save: string | null;
  events: GameEvent<AnyTypes>[];
  refused: { seat: string; refusal: Refusal } | null;
  outcome: Outcome<AnyTypes> | null;
}

/** The log would show each move's arguments, and who was asked a private question. */
const noLog: Plugin = {
  name: 'houserules-no-log',
  setup: () => ({}),
  dangerouslyFlushRawState: ({ state }) => ({ ...state, deltalog: [] }),
};

function seatsOf(numPlayers: number, data: SetupData<AnyTypes> | undefined): string[] {
  return data?.seats ?? Array.from({ length: numPlayers }, (_, id) => String(id));
}

/**
 * Makes a boardgame.io game with one move, `act(action)`. The action's seat is always the sender's own.
 * Clients get a {@link ClientG}. Pass the server to `guardServer` too.
 */
export function toBoardgameIo<G extends GameTypes>(
  rules: Game<G>,
  options: NoInfer<AdapterOptions<G>> = {},
): BoardgameIoGame<ClientG<G>> {
  const game = anyGame(rules);
  const { name = game.id, secret = randomSeed() } = options;
  const { pack, unpack } = statesOf(game);
  const chance = options.seed === undefined ? secure() : undefined;
  const setUp = (seats: string[], given: object | undefined, seed: Seed): Played<AnyTypes> =>
    game.setup({ ...given, ...options.setup, seats, seed });

  // boardgame.io sends every client the first `G` unfiltered. So that one holds no state: the server works it out.
  const current = ({ save, events, nonce, seats, options: given }: ServerG): Played<AnyTypes> =>
    save === null
      ? setUp(seats, given, options.seed ?? bytesToHex(hmac(sha256, secret, nonce)))
      : { state: unpack(save), events };

  function act({ G: draft, playerID }: { G: ServerG; playerID: string }, action: unknown): ServerG {
    const { nonce, save, seats, options: given } = draft;
    const G: ServerG = {
      nonce,
      save,
      ...copyJson({ seats, options: given }),
      events: [],
      refused: null,
      outcome: null,
    };
    const seat = G.seats[Number(playerID)] ?? '';
    const { state } = current(G);
    const result = game.apply(
      state,
      (typeof action === 'object' && action ? { ...action, seat } : action) as Action<AnyTypes>,
      { chance },
    );
    // Not INVALID_MOVE, which tells the player nothing.
    if (!result.ok) return { ...G, save: save ?? pack(state), refused: { seat, refusal: result.refusal } };
    return { ...G, save: pack(result.state), events: result.events, outcome: result.state.outcome };
  }

  const adapted: BoardgameIoGame<ServerG, Record<string, unknown>, SetupData<AnyTypes>> = {
    name,
    minPlayers: game.seats.min,
    maxPlayers: game.seats.max + 1,
    // The seed of boardgame.io's own generator reaches every client. Nothing here uses that generator.
    seed: 'unused',
    disableUndo: true,
    plugins: [noLog],
    validateSetupData(data, numPlayers) {
      try {
        if (data?.seats && data.seats.length !== numPlayers) return `seats must name all ${numPlayers} players.`;
        if (numPlayers > game.seats.max + 1) return `${game.name} is for ${game.seats.max} players at most.`;
        setUp(seatsOf(numPlayers, data), data?.options, 0);
        return undefined;
      } catch (error) {
        if (error instanceof RuleError) return error.message;
        throw error;
      }
    },
    setup: ({ ctx }, data) => ({
      nonce: randomSeed(),
      seats: seatsOf(ctx.numPlayers, data),
      options: data?.options ?? {},
      save: null,
      events: [],
      refused: null,
      outcome: null,
    }),
    // Everyone is always active, and the rules say who may act. A move may cross another on the wire: its decision id guards it.
    turn: { activePlayers: { all: null as never } },
    moves: { act: { move: act, client: false, redact: true, noLimit: true, ignoreStaleStateID: true } },
    events: {
      endGame: false,
      endPhase: false,
      endTurn: false,
      setPhase: false,
      endStage: false,
      setStage: false,
      pass: false,
      setActivePlayers: false,
    },
    endIf: ({ G }) => G.outcome ?? undefined,
    playerView({ G, playerID }): ClientG<AnyTypes> {
      // A local client filters what has been filtered already.
      if ('view' in G) return G as unknown as ClientG<AnyTypes>;
      const seat = G.seats.find((_, id) => String(id) === playerID) ?? null;
      const { state, events } = current(G);
      return {
        view: game.view(state, seat),
        events: game.viewEvents(events, seat),
        refusal: G.refused?.seat === seat ? G.refused.refusal : null,
      };
    },
  };
  return adapted as unknown as BoardgameIoGame<ClientG<G>>;
}
