import type { Car } from '@houserules/formula-de';
import type { ReactNode } from 'react';
import { Stats } from '../../ui/Stats';

export function Dashboard({ car: { gear, tyres, brakes, fuel, bodywork, engine } }: { car: Car }): ReactNode {
  return <Stats values={{ Gear: gear, Tyres: tyres, Brakes: brakes, Fuel: fuel, Body: bodywork, Engine: engine }} />;
}
