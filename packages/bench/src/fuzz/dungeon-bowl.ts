import { dungeonBowl } from '@houserules/dungeon-bowl';
import { formats, suite } from '../../../dungeon-bowl/src/testing/suite';
import { fuzzGame } from '../fuzzing';

fuzzGame(dungeonBowl, suite, formats);
