import { type ReactNode, useRef } from 'react';

export function LoadButton({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>Load</button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
