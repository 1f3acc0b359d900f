import { expect, test } from 'vitest';
import { combatRacing } from '../index';
import { on } from '../testing/race';
import { renderSvg } from './index';

test('the picture has every space, car and marker, and names stay text', () => {
  const { race } = on(['M0', { space: 'M5', gear: 2, lap: 3 }], {
    seats: ['<b>', '"&'],
    plugins: combatRacing(),
    markers: [{ kind: 'mine', space: 'L3' }],
  });
  const picture = renderSvg(race.view(null));
  expect(picture.match(/data-space=/g)).toHaveLength(race.state.fixed.track.spaces.length);
  expect(picture.match(/<g data-piece="car-\d" transform="translate\([\d. ]+\) rotate\(0\)"/g)).toHaveLength(2);
  expect(picture).toContain('data-marker="mine"');
  expect(picture).toContain('&lt;b&gt;');
  expect(picture).not.toMatch(/<b>|NaN|undefined/);
});
