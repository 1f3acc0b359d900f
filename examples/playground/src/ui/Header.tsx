import type { ReactNode } from 'react';
import icon from '../icon.svg';

export function Header({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <header className="top">
      <h1>
        <img src={icon} alt="" width="26" height="26" />
        <b>Houserules</b> <span>{title}</span>
      </h1>
      <nav className="row">{children}</nav>
    </header>
  );
}
