import { type Client, type ClientPrivate, type Delayed, Protocol, Room } from '@colyseus/core';
import { type Action, type AnyTypes, type GameEvent, parseInput, type Refusal, refuse, secure } from '@houserules/core';
import { claimSeat, type Match, newMatch, readMatch, writeMatch } from './match';
import { type Join, joinSchema, LARGEST_MESSAGE, type Reply, type Update, type Welcome } from './protocol';
import type { Store } from './store';

interface Viewer {
  /** `null` for a spectator. */
  seat: string | null;
  /** The last view sent. A seat that has nothing new to see is sent nothing, or it could tell that another was asked. */
  sent: string;
}

type Guest = Client<Viewer, Join>;

/** How a frame with the message type `act` begins. */
const ACT = Buffer.from([Protocol.ROOM_DATA, 0xa3, ...Buffer.from('act')]);

function readJoin(options: unknown): Join {
  return parseInput(joinSchema, options, { what: 'join options' });
}

/** The one authority over one match of any game. */
export class MatchRoom extends Room<object, unknown, Viewer, Join> {
  private store!: Store;
  private matchId!: string;
  private match!: Match;
  private readonly chance = secure();
  private readonly timers = new Map<string, Delayed>();
  private queue: Promise<unknown> = Promise.resolve();

  static override async onAuth(_token: string, options: unknown): Promise<Join> {
    return readJoin(options);
  }

  override async onCreate({ store, ...options }: { store(): Store }): Promise<void> {
    const join = readJoin(options);
    const saved = await (this.store = store()).read((this.matchId = join.matchId));
    if (saved === undefined) await this.commit(newMatch(join));
    else this.match = readMatch(saved);
    this.onMessage('act', (client, message: unknown) => void this.inTurn(() => this.onAct(client, message)));
  }

  override onJoin(client: Guest): Promise<void> {
    return this.inTurn(async () => {
      const claim = client.auth?.claim;
      if (claim) await this.commit(claimSeat(this.match, claim));
      const { game, state } = this.match;
      const view = game.view(state, claim?.seat ?? null);
      client.userData = { seat: view.seat, sent: JSON.stringify(view) };
      const houseRules = game.plugins.map(({ id, settings }) => ({ id, settings }));
      client.send('welcome', { game: game.id, houseRules, view } satisfies Welcome);
      this.setTimers();
    });
  }

  /** The room may close only once its last write is done, or its successor could read an older match. */
  override onDispose(): Promise<unknown> {
    return this.queue;
  }

  /** Frames are screened before Colyseus decodes them: it looks up a message's type on a plain object, and can throw. */
  protected override _onMessage(client: Guest & ClientPrivate, frame: Buffer): void {
    const refuseFrame = (refusal: Refusal): void =>
      client.send('reply', { id: null, ok: false, refusal } satisfies Reply);
    const isKnown =
      frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM || ACT.equals(frame.subarray(0, ACT.length));
    if (frame.length > LARGEST_MESSAGE)
      refuseFrame(refuse('tooLarge', `A message may have ${LARGEST_MESSAGE} bytes at most.`));
    else if (!isKnown) refuseFrame(refuse('malformed', 'The only message is "act".'));
    else super._onMessage(client, frame);
  }

  /** Runs one change at a time, because each waits for the store. */
  private inTurn<T>(change: () => Promise<T>): Promise<T> {
    const done = this.queue.then(change);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async commit(match: Match): Promise<void> {
    if (match !== this.match) await this.store.write(this.matchId, writeMatch(match));
    this.match = match;
  }

  private async onAct(client: Guest, message: unknown): Promise<void> {
    const { id, action } = Object(message) as { id?: unknown; action?: object };
    const seat = client.userData?.seat ?? null;
    // Whatever seat the message names, it acts for the one that this client has proved.
    const refusal =
      seat === null
        ? refuse('spectator', 'Spectators cannot act.')
        : await this.take({ ...action, seat } as Action<AnyTypes>);
    const echo = typeof id === 'number' ? id : null;
    client.send('reply', (refusal ? { id: echo, ok: false, refusal } : { id: echo, ok: true }) satisfies Reply);
  }

  /** Applies an action, stores the result, and only then tells anyone. */
  private async take(action: Action<AnyTypes>): Promise<Refusal | undefined> {
    try {
      const result = this.match.game.apply(this.match.state, action, { chance: this.chance });
      if (!result.ok) return result.refusal;
      await this.commit({ ...this.match, state: result.state });
      for (const client of this.clients) this.update(client, result.events);
      return undefined;
    } catch (error) {
      console.error(`Match ${this.matchId}:`, error);
      return refuse('serverError', 'The server could not take that action. Nothing has changed.');
    } finally {
      this.setTimers();
    }
  }

  private update(client: Guest, all: GameEvent<AnyTypes>[]): void {
    const { game, state } = this.match;
    const viewer = client.userData;
    if (!viewer) return;
    const update: Update = { view: game.view(state, viewer.seat), events: game.viewEvents(all, viewer.seat) };
    const sent = JSON.stringify(update.view);
    if (sent !== viewer.sent || update.events.length > 0) client.send('update', update);
    viewer.sent = sent;
  }

  /** Each open decision has one timer, from when every player has taken a seat. */
  private setTimers(): void {
    const { game, state, claims, milliseconds } = this.match;
    const full = state.seats.every((seat) => claims.some(([claimed]) => claimed === seat));
    const open = full ? game.pending(state) : [];
    for (const [id, timer] of this.timers) {
      if (open.some((decision) => decision.id === id)) continue;
      timer.clear();
      this.timers.delete(id);
    }
    for (const { id, seat } of open.filter((decision) => !this.timers.has(decision.id))) {
      this.timers.set(
        id,
        this.clock.setTimeout(() => void this.inTurn(() => this.timeOut(id, seat)), milliseconds),
      );
    }
  }

  private async timeOut(id: string, seat: string): Promise<void> {
    // The seat may have answered while this waited its turn.
    if (!this.timers.delete(id)) return;
    const action = this.match.game.defaultAction(this.match.state, seat);
    if (action) await this.take(action);
  }
}
