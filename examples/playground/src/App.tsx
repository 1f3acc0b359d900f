import { type ReactNode, useState } from 'react';
import { Lobby } from './lobby/Lobby';
import { firstPlan } from './lobby/plan';
import { openMatch } from './match/files';
import type { Match } from './match/match';
import { Table } from './table/Table';
import { Alert, messageOf } from './ui/Alert';
import { Header } from './ui/Header';
import { LoadButton } from './ui/LoadButton';

export function App(): ReactNode {
  const [plan, setPlan] = useState(firstPlan);
  const [match, setMatch] = useState<Match>();
  const [started, setStarted] = useState(0);
  const [inLobby, setInLobby] = useState(true);
  const [notice, setNotice] = useState<string>();

  function begin(next: Match, warning?: string): void {
    setMatch(next);
    setStarted((count) => count + 1);
    setInLobby(false);
    setNotice(warning);
    window.scrollTo(0, 0);
  }

  async function load(file: File): Promise<void> {
    // A save does not say who is a bot, so seats keep the part that they have here.
    const bots = match?.bots ?? plan.seats.filter(({ bot }) => bot).map(({ name }) => name);
    try {
      const opened = await openMatch(file, bots);
      begin(opened.match, opened.warning);
    } catch (error) {
      setNotice(`Could not open ${file.name}. ${messageOf(error)}`);
    }
  }

  const playing = match && !inLobby;
  return (
    <>
      <Header title={playing ? match.game.name : 'playground'}>
        {match && <button onClick={() => setInLobby(!inLobby)}>{inLobby ? 'Back to the game' : 'New game'}</button>}
        <LoadButton onFile={(file) => void load(file)} />
      </Header>
      {notice && <Alert onDismiss={() => setNotice(undefined)}>{notice}</Alert>}
      {playing ? (
        <Table key={started} match={match} onChange={setMatch} />
      ) : (
        <Lobby plan={plan} onChange={setPlan} onStart={begin} />
      )}
    </>
  );
}
