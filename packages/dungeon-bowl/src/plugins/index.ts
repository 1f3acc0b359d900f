import { ballNumber } from './ball-number';
import { chestEndsMove } from './chest-ends-move';
import { entryAnyTime } from './entry-any-time';
import { healInPlace } from './heal-in-place';
import { noWeapons } from './no-weapons';
import { onlyOwnLoss } from './only-own-loss';
import { safeWallThrows } from './safe-wall-throws';
import { turnLimit } from './turn-limit';

export { ballNumber, chestEndsMove, entryAnyTime, healInPlace, noWeapons, onlyOwnLoss, safeWallThrows, turnLimit };

/** Every house rule, for menus and `choosePlugins`. */
export const houseRules = {
  entryAnyTime,
  healInPlace,
  turnLimit,
  chestEndsMove,
  ballNumber,
  onlyOwnLoss,
  safeWallThrows,
  noWeapons,
};
