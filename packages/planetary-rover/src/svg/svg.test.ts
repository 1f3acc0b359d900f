import { expect, test } from 'vitest';
import { planetaryRover } from '../index';
import { renderSvg } from './index';

test("the picture shows the viewer's hand alone, and users' text as text", () => {
  const scenario = { name: '<script>', map: '>1', bar: [1], need: 1 };
  const { state } = planetaryRover.setup({
    seats: ['<img>', 'bo'],
    seed: 1,
    scenario,
    position: { hands: [['copy'], ['clear']] },
  });
  const picture = renderSvg(planetaryRover.view(state, 'bo'));
  expect(picture.match(/data-card="\w+"/g)).toEqual(['data-card="clear"']);
  expect(picture).toContain('&lt;img&gt;');
  expect(picture).not.toMatch(/<img|<script/);
});
