import { type Chance, type Question, scripted, secure } from '@houserules/core';
import { type ReactNode, useState } from 'react';
import { Alert } from '../ui/Alert';
import { Heading } from '../ui/Heading';
import { titleOf } from '../ui/words';
import type { Need } from './need';

interface Props {
  purpose: string;
  /** What is needed after these rolls, if anything. */
  needs: (rolls: readonly unknown[]) => Need | undefined;
  onDone: (chance: Chance) => void;
  onCancel?: () => void;
}

const textOf = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
const plain = (text: string): string => text.replace(/[\s-]/g, '').toLowerCase();

function answersTo(question: Question): unknown[] {
  if (question.type === 'die') return Array.from({ length: question.sides }, (_, index) => index + 1);
  const distinct = [...new Map(question.options.map((option) => [textOf(option), option]))];
  return distinct.sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })).map(([, option]) => option);
}

/** Table mode: asks for each die and card in turn. */
export function RollPrompt({ purpose, needs, onDone, onCancel }: Props): ReactNode {
  const [rolls, setRolls] = useState<unknown[]>([]);
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState<string>();
  const need = needs(rolls);
  if (!need) return null;
  const { question, story } = need;
  const answers = answersTo(question);

  function enter(next: unknown[]): void {
    setTyped('');
    setWrong(undefined);
    if (needs(next)) setRolls(next);
    else onDone(scripted(next));
  }

  function submit(): void {
    const answer = answers.find((one) => plain(textOf(one)) === plain(typed));
    if (answer === undefined) setWrong(`“${typed}” cannot come up here. Choose one of the results below.`);
    else enter([...rolls, answer]);
  }

  return (
    <>
      <span className="eyebrow">Table mode</span>
      <Heading>
        {titleOf(question.label)}: {question.type === 'die' ? `roll a d${question.sides}` : 'what came up?'}
      </Heading>
      <p className="muted">
        {purpose} {story.join(' ')} {rolls.length > 0 && `So far: ${rolls.map(textOf).join(', ')}.`}
      </p>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <input
          className="grow"
          aria-label="Result"
          autoFocus={window.matchMedia('(pointer: fine)').matches}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="primary">Enter</button>
      </form>
      {wrong && <Alert>{wrong}</Alert>}
      <div className="faces">
        {answers.map((answer) => (
          <button key={textOf(answer)} onClick={() => enter([...rolls, answer])}>
            {textOf(answer)}
          </button>
        ))}
      </div>
      <div className="row">
        <button onClick={() => onDone(scripted(rolls, secure()))}>Roll the rest for me</button>
        {rolls.length > 0 && <button onClick={() => enter(rolls.slice(0, -1))}>Take one back</button>}
        {onCancel && <button onClick={onCancel}>Cancel</button>}
      </div>
    </>
  );
}
