import { type DefinePlugin, pluginsFor } from '@houserules/core';
import type { PlanetaryRover } from '../types';

export const plugin: DefinePlugin<PlanetaryRover> = /* @__PURE__ */ pluginsFor<PlanetaryRover>('planetary-rover');
