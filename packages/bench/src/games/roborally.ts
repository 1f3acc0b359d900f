import { roborally } from '@houserules/roborally';
import { reportSize } from '../size';
import { randomPlay, reportAgainstYardstick } from '../yardstick';

reportAgainstYardstick('Random play, 8 robots', randomPlay(roborally, { seats: [...'abcdefgh'] }), 2);
reportSize('With the engine', `export { roborally } from '@houserules/roborally';`, 60);
reportSize('With every house rule too', `export { lysatorRules, roborally } from '@houserules/roborally';`, 60);
