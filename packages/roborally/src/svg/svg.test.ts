import { XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { buildCourse, checkpointDice, roborally } from '../index';
import { renderCourse, renderSvg } from './index';

test('the picture has every square and piece, keeps names as text, and shows only my hand', () => {
  const game = roborally.with(checkpointDice());
  const { state } = game.setup({ seats: ['<b>"&', 'bo'], seed: 1 });
  const picture = renderSvg(game.view(state, 'bo'));
  expect(XMLValidator.validate(picture)).toBe(true);
  expect(picture).not.toContain('<b>');
  expect(picture.match(/data-square=/g)).toHaveLength(144);
  expect(picture.match(/data-piece=/g)).toHaveLength(5);
  expect(picture).toContain('data-piece="robot-1" transform="translate(168 456) rotate(0)"');
  expect([...picture.matchAll(/data-card="(\d+)"/g)].map((match) => Number(match[1]))).toEqual(
    state.table.robots[1].hand,
  );
});

test('a course with every element is well formed', () => {
  expect(XMLValidator.validate(renderCourse(buildCourse('Grand Tour')))).toBe(true);
});
