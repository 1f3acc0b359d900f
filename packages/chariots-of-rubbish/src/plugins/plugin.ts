import { type DefinePlugin, pluginsFor } from '@houserules/core';
import type { ChariotsOfRubbish } from '../types';

export const plugin: DefinePlugin<ChariotsOfRubbish> =
  /* @__PURE__ */ pluginsFor<ChariotsOfRubbish>('chariots-of-rubbish');
