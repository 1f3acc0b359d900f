import { chariotsOfRubbish } from '@houserules/chariots-of-rubbish';
import { reportSize } from '../size';
import { randomPlay, reportAgainstYardstick } from '../yardstick';

const play = randomPlay(chariotsOfRubbish, { seats: ['a', 'b', 'c', 'd'] });
// These rules have many paths, and the compiler's own threads count as processor time until it has met them all.
for (let taken = 0; taken < 300_000;) taken += play();
reportAgainstYardstick('Random play, 4 teams', play, 5);
reportSize('With the engine', `export { chariotsOfRubbish } from '@houserules/chariots-of-rubbish';`, 45);
