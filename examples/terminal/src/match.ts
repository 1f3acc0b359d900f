import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type AnyGame,
  anyGame,
  type AnyTypes,
  choosePlugins,
  type GameEvent,
  matchName,
  type PluginChoice,
  RuleError,
  unknownName,
} from '@houserules/core';
import { readJson, readText } from '@houserules/core/files';
import {
  loadRecord,
  readHeader,
  type Recorder,
  resumeRecording,
  saveRecord,
  startRecording,
} from '@houserules/core/save';
import { type Offer, OFFERS } from './games';

export interface Match {
  offer: Offer;
  game: AnyGame;
  recorder: Recorder<AnyTypes>;
  /** What happened before the first decision. */
  opening: GameEvent<AnyTypes>[];
}

export interface Plan {
  offer: Offer;
  houseRules: PluginChoice[];
  seats: string[];
  seed: string;
  /** Setup options to read from files, as `option=path`. */
  files: string[];
}

/** npm runs scripts from the repository's root, and says where the user really is. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

export function offerNamed(name: string): Offer {
  const ids = OFFERS.map(({ game }) => game.id);
  const offer = OFFERS.find(({ game }) => game.id === matchName(name, ids));
  if (!offer) throw new RuleError('unknownGame', unknownName('game', name, ids));
  return offer;
}

function optionFrom(argument: string): [string, unknown] {
  const [, option, path] = /^(\w+)=(.+)$/.exec(argument) ?? [];
  if (!option || !path) throw new RuleError('badFlag', '--file takes option=path, such as scenario=ridge.json.');
  return [option, readJson(readFileSync(userPath(path)), `${option} file`).value];
}

function gameOf(offer: Offer, houseRules: PluginChoice[]): AnyGame {
  return anyGame(offer.game.with(choosePlugins(offer.houseRules, houseRules)));
}

export function startMatch({ offer, houseRules, seats, seed, files }: Plan): Match {
  const game = gameOf(offer, houseRules);
  const { recorder, events } = startRecording(game, { ...Object.fromEntries(files.map(optionFrom)), seats, seed });
  return { offer, game, recorder, opening: events };
}

/** A save names its game and house rules, so it needs nothing else. */
export function resumeMatch(path: string): Match {
  const text = readText(readFileSync(userPath(path)), 'save', Infinity);
  const header = readHeader(text);
  const offer = offerNamed(header.game.id);
  const game = gameOf(offer, header.plugins);
  return { offer, game, recorder: resumeRecording(game, loadRecord(game, text)), opening: [] };
}

/** Writes beside the file and then renames, so that a crash cannot spoil an earlier save. */
export function saveMatch({ game, recorder }: Match, path: string): void {
  writeFileSync(`${userPath(path)}.tmp`, saveRecord(game, recorder.record()));
  renameSync(`${userPath(path)}.tmp`, userPath(path));
}
