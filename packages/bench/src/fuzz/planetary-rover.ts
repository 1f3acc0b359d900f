import { planetaryRover } from '@houserules/planetary-rover';
import { formats, suite } from '../../../planetary-rover/src/testing/suite';
import { fuzzGame } from '../fuzzing';

fuzzGame(planetaryRover, suite, formats);
