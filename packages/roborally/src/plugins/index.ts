import { bioOptionSafeDiscard } from './bio-option-safe-discard';
import { buzzBombLaunch } from './buzz-bomb-launch';
import { checkpointDice } from './checkpoint-dice';
import { chopShopDamage } from './chop-shop-damage';
import { dampingFieldGroundsCopter } from './damping-field-grounds-copter';
import { dampingFieldSparesProgramming } from './damping-field-spares-programming';
import { deluxeOptionPackage } from './deluxe-option-package';
import { fireControlLockChits } from './fire-control-lock-chits';
import { fireControlLocksOnly } from './fire-control-locks-only';
import { gadgetsAtCardPriority } from './gadgets-at-card-priority';
import { gooAnywhere } from './goo-anywhere';
import { keepTwoOptions } from './keep-two-options';
import { mechanicalArmTagsOnly } from './mechanical-arm-tags-only';
import { missilesArmEarly } from './missiles-arm-early';
import { missilesMoveNextPhase } from './missiles-move-next-phase';
import { scavengerHunt2 } from './scavenger-hunt-2';
import { secretOptionProgramming } from './secret-option-programming';
import { secretWeaponChoice } from './secret-weapon-choice';
import { simultaneousFire } from './simultaneous-fire';
import { superiorArchiveMarker } from './superior-archive-marker';
import { teleportByMovementCard } from './teleport-by-movement-card';

export {
  secretOptionProgramming,
  gadgetsAtCardPriority,
  gooAnywhere,
  buzzBombLaunch,
  missilesMoveNextPhase,
  missilesArmEarly,
  secretWeaponChoice,
  simultaneousFire,
  scavengerHunt2,
  deluxeOptionPackage,
  keepTwoOptions,
  checkpointDice,
  teleportByMovementCard,
  chopShopDamage,
  bioOptionSafeDiscard,
  fireControlLocksOnly,
  fireControlLockChits,
  mechanicalArmTagsOnly,
  dampingFieldGroundsCopter,
  dampingFieldSparesProgramming,
  superiorArchiveMarker,
};

/** Every house rule, for menus and `choosePlugins`. */
export const houseRules = {
  secretOptionProgramming,
  gadgetsAtCardPriority,
  gooAnywhere,
  buzzBombLaunch,
  missilesMoveNextPhase,
  missilesArmEarly,
  secretWeaponChoice,
  simultaneousFire,
  scavengerHunt2,
  deluxeOptionPackage,
  keepTwoOptions,
  checkpointDice,
  teleportByMovementCard,
  chopShopDamage,
  bioOptionSafeDiscard,
  fireControlLocksOnly,
  fireControlLockChits,
  mechanicalArmTagsOnly,
  dampingFieldGroundsCopter,
  dampingFieldSparesProgramming,
  superiorArchiveMarker,
};

/** RR-HGEN-1: the game as played at Lysator, which is every one of the house rules. */
export function lysatorRules(): ReturnType<(typeof houseRules)[keyof typeof houseRules]>[] {
  return Object.values(houseRules).map((houseRule) => houseRule());
}

/** Every preset, for menus. */
export const presets = { lysatorRules };
