import { chariotsOfRubbish } from '@houserules/chariots-of-rubbish';
import { formats, suite } from '../../../chariots-of-rubbish/src/testing/suite';
import { fuzzGame } from '../fuzzing';

fuzzGame(chariotsOfRubbish, suite, formats);
