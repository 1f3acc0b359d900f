import type { ReactNode } from 'react';

export function Stats({ values }: { values: Record<string, number> }): ReactNode {
  return (
    <dl className="stats">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
