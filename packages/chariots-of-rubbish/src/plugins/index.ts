import { finishCap } from './finish-cap';
import { revisionCap } from './revision-cap';
import { roundCap } from './round-cap';

export { finishCap, revisionCap, roundCap };
export { type MadeUpAction, madeUpAction } from './made-up-action';

/** Every house rule, for menus and `choosePlugins`. */
export const houseRules = { revisionCap, roundCap, finishCap };
