import { chariotsKit } from './chariots-of-rubbish/kit';
import { bowlKit } from './dungeon-bowl/kit';
import { formulaKit } from './formula-de/kit';
import type { AnyKit } from './kit';
import { roverKit } from './planetary-rover/kit';
import { rallyKit } from './roborally/kit';

export const KITS: readonly AnyKit[] = [rallyKit, formulaKit, bowlKit, chariotsKit, roverKit];
