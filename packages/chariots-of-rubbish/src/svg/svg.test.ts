import { scene } from '@houserules/testkit';
import { expect, test } from 'vitest';
import { chariotsOfRubbish } from '../index';
import { renderSvg } from './index';

const count = (picture: string, pattern: RegExp) => picture.match(pattern)?.length ?? 0;

test('the picture has each Position and car, and only the hazards that its viewer knows of', () => {
  const s = scene(chariotsOfRubbish, { seats: ['a', 'b'], gm: 'gm', course: 'Swamp Run' });
  const picture = renderSvg(s.view('a'));
  expect([count(picture, /data-space="\d/g), count(picture, /data-piece="car:/g)]).toEqual([220, 2]);
  expect([count(picture, /data-hazard/g), count(renderSvg(s.view('gm')), /data-hazard/g)]).toEqual([0, 6]);
});

test('users’ text stays text', () => {
  const name = '"><b>';
  const course = { name, zones: [{ name, sectors: 'S' }] };
  const s = scene(chariotsOfRubbish, { seats: [name, 'b'], course, cars: [{ name }] });
  expect(renderSvg(s.view(null))).not.toContain('<b>');
});
