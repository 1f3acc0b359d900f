import type { Refusal } from '@houserules/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { AnyKit } from '../games/kit';
import { Alert } from '../ui/Alert';
import { ruleText } from './rule-text';

interface Props {
  kit: AnyKit;
  refusal: Refusal;
  onDismiss: () => void;
}

/** Why a move was refused, and the rule that says so. */
export function RefusalNote({ kit, refusal, onDismiss }: Props): ReactNode {
  const { message, rule } = refusal;
  const [found, setFound] = useState<{ rule: string; text?: string }>();
  const note = useRef<HTMLDivElement>(null);

  useEffect(() => {
    note.current?.scrollIntoView({ block: 'nearest' });
    // If the manual cannot be fetched, the rule's id stands alone.
    if (rule)
      void ruleText(kit, rule).then(
        (text) => setFound({ rule, text }),
        () => undefined,
      );
  }, [kit, rule, refusal]);

  return (
    <div ref={note}>
      <Alert onDismiss={onDismiss}>
        <strong>{message}</strong>
        {rule && (
          <small>
            <code>{rule}</code> {found?.rule === rule && found.text}
          </small>
        )}
      </Alert>
    </div>
  );
}
