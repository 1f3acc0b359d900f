import { type DefinePlugin, pluginsFor } from '@houserules/core';
import type { BaseGame } from '../types';

export const plugin: DefinePlugin<BaseGame> = /* @__PURE__ */ pluginsFor<BaseGame>('dungeon-bowl');
