import type { Data } from '@houserules/core';
import type { ReactNode } from 'react';
import { titleOf } from '../ui/words';

/** What a form needs of a setting's valibot schema. */
interface Setting {
  default?: unknown;
  wrapped?: { options?: readonly unknown[] };
}

function settingsOf(rule: object): [string, Setting][] {
  const { settingsSchema } = rule as { settingsSchema: { entries?: Record<string, Setting> } };
  return Object.entries(settingsSchema.entries ?? {});
}

/** A control for a flag, a number or one of a list of words. Any other setting keeps its default. */
function controlOf(setting: Setting, value: unknown, set: (value: unknown) => void): ReactNode {
  if (typeof value === 'boolean')
    return <input type="checkbox" checked={value} onChange={({ target }) => set(target.checked)} />;
  if (typeof value === 'number')
    return <input type="number" step="any" defaultValue={value} onChange={({ target }) => set(Number(target.value))} />;
  const words = setting.wrapped?.options?.filter((option) => typeof option === 'string') ?? [];
  if (typeof value !== 'string' || words.length === 0) return null;
  return (
    <select value={value} onChange={({ target }) => set(target.value)}>
      {words.map((word) => (
        <option key={word}>{word}</option>
      ))}
    </select>
  );
}

interface Props {
  rule: object;
  values: Data;
  onChange: (values: Data) => void;
}

export function RuleSettings({ rule, values, onChange }: Props): ReactNode {
  return settingsOf(rule).map(([name, setting]) => {
    const control = controlOf(setting, values[name] ?? setting.default, (value) =>
      onChange({ ...values, [name]: value }),
    );
    return (
      control && (
        <label key={name} className="setting">
          {titleOf(name)} {control}
        </label>
      )
    );
  });
}
