import { roborally } from '@houserules/roborally';
import { formats, suite } from '../../../roborally/src/testing/suite';
import { fuzzGame } from '../fuzzing';

fuzzGame(roborally, suite, formats);
