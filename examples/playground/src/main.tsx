import { must } from '@houserules/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import './styles/base.css';
import './styles/lobby.css';
import './styles/table.css';
import './styles/board.css';
import './styles/panels.css';

createRoot(must(document.getElementById('root'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
