import { roborally } from '@houserules/roborally';
import { rates } from '../measure';
import { reportSize } from '../size';
import { randomPlay, reportAgainstYardstick, yardstick } from '../yardstick';

const play = randomPlay(roborally, { seats: [...'abcdefgh'] });
// These rules are large, and the compiler needs some seconds of them before their speed settles.
rates(play, yardstick());
reportAgainstYardstick('Random play, 8 robots', play, 2);
reportSize('With the engine', `export { roborally } from '@houserules/roborally';`, 60);
reportSize('With every house rule too', `export { lysatorRules, roborally } from '@houserules/roborally';`, 60);
