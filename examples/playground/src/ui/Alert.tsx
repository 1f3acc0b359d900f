import type { ReactNode } from 'react';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function Alert({ children, onDismiss }: { children: ReactNode; onDismiss?: () => void }): ReactNode {
  return (
    <div className="alert" role="alert">
      <div>{children}</div>
      {onDismiss && (
        <button className="quiet" aria-label="Dismiss" onClick={onDismiss}>
          ✕
        </button>
      )}
    </div>
  );
}
