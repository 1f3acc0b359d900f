import type { Build, Mount, MountedWeapon } from '../garage/build';

function pair(type: string, mount: Mount, other = mount): MountedWeapon[] {
  return [
    { type, mount, link: type },
    { type, mount: other, link: type },
  ];
}

/** For car construction without combat. */
export const RACING_CARS: Record<string, Build> = {
  'All-rounder': { tyres: 6, brakes: 3, fuel: 2, bodywork: 3, engine: 3, handling: 3 },
  'Late Braker': { tyres: 7, brakes: 4, fuel: 1, bodywork: 3, engine: 3, handling: 2 },
};

/** Dealt in this order. `npm run simulate -- formula-de` shows how evenly they win. */
export const COMBAT_CARS: Record<string, Build> = {
  // Fast, with a sting in the tail.
  Interceptor: {
    tyres: 5,
    brakes: 3,
    fuel: 1,
    bodywork: 4,
    engine: 3,
    handling: 2,
    weapons: [
      { type: 'machineGun', mount: 'forward' },
      { type: 'smokescreen', mount: 'back' },
    ],
    equipment: { highPerformanceEngine: 1, nitrous: 1, armour: 14, driverArmour: 4 },
  },
  // Two people, two shots a round, in any direction.
  Gunship: {
    tyres: 5,
    brakes: 2,
    fuel: 1,
    bodywork: 4,
    engine: 3,
    handling: 2,
    weapons: [
      { type: 'recoillessRifle', mount: 'turret' },
      { type: 'machineGun', mount: 'forward' },
    ],
    equipment: { turret: 1, gunner: 1, upgradedEngine: 1, armour: 12 },
  },
  // It looks for contact.
  Juggernaut: {
    tyres: 5,
    brakes: 2,
    fuel: 1,
    bodywork: 4,
    engine: 3,
    handling: 2,
    weapons: [
      { type: 'flamethrower', mount: 'back' },
      { type: 'heavyRocket', mount: 'forward' },
    ],
    equipment: { ramplate: 1, upgradedEngine: 1, armour: 19, driverArmour: 4 },
  },
  // It spoils the road for those behind.
  Saboteur: {
    tyres: 5,
    brakes: 3,
    fuel: 1,
    bodywork: 4,
    engine: 3,
    handling: 2,
    weapons: [
      { type: 'minedropper', mount: 'back' },
      { type: 'oilJet', mount: 'left' },
      { type: 'machineGun', mount: 'turret' },
    ],
    equipment: { smallTurret: 1, upgradedEngine: 1, armour: 16, tyreArmour: 2 },
  },
  // Long range, and it never runs dry.
  Sniper: {
    tyres: 5,
    brakes: 3,
    fuel: 1,
    bodywork: 4,
    engine: 3,
    handling: 2,
    weapons: [{ type: 'laser', mount: 'forward' }],
    equipment: { driverComputer: 1, upgradedEngine: 1, armour: 17, driverArmour: 4 },
  },
  // Twin guns, and one heavy salvo.
  Gunslinger: {
    tyres: 5,
    brakes: 2,
    fuel: 1,
    bodywork: 4,
    engine: 3,
    handling: 2,
    weapons: [...pair('machineGun', 'forward'), ...pair('heavyRocket', 'back')],
    equipment: { upgradedEngine: 1, armour: 15, driverArmour: 4 },
  },
};
