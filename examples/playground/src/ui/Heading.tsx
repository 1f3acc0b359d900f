import { type ReactNode, useEffect, useRef } from 'react';

/** A heading that takes the focus when the control that had it has gone, so a keyboard never loses its place. */
export function Heading({ children }: { children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  });
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
