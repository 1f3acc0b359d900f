import type { Action, AnyTypes, PluginChoice, View } from '@houserules/core';

/** All that a bot is told. It has one seat's view, so it cannot cheat. */
export interface BotRequest {
  id: number;
  game: string;
  houseRules: PluginChoice[];
  view: View<AnyTypes>;
  seed: number;
}

export interface BotReply {
  id: number;
  action?: Action<AnyTypes>;
  error?: string;
}
