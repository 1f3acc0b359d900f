import { formulaDe } from '@houserules/formula-de';
import { formats, suite } from '../../../formula-de/src/testing/suite';
import { fuzzGame } from '../fuzzing';

fuzzGame(formulaDe, suite, formats);
