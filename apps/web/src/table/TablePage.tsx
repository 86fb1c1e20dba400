import type { PlayState } from '@tenace/api';
import { lazy, type ReactNode, Suspense } from 'react';
import { HOST } from '#host';
import { type Game, useGame } from '../api/useGame.ts';
import { troubleWords } from '../api/words.ts';
import { useCounting } from '../counting/useCounting.ts';
import LessonPanel from '../lessons/LessonPanel.tsx';
import ProblemPanel from '../training/ProblemPanel.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useFrameLate } from '../ui/useFrameLate.ts';
import { useKeys } from '../ui/useKeys.ts';
import { useMedia, WIDE } from '../ui/useMedia.ts';
import { Announcer } from './Announcer.tsx';
import { AuctionPanel } from './AuctionPanel.tsx';
import { AuctionStory } from './AuctionStory.tsx';
import { BoardFacts, boardName } from './BoardFacts.tsx';
import { Table } from './context.ts';
import { Felt } from './Felt.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import { sceneOf } from './scene.ts';
import { Toolbar } from './Toolbar.tsx';
import { useChoosing } from './useChoosing.ts';
import { useMeanings } from './useMeanings.ts';
import { useReplay } from './useReplay.ts';
import './TablePage.css';
import './short-screens.css';
import './with-lesson.css';

const CountPanel = lazy(() => import('../counting/CountPanel.tsx'));

const WHERE_GAMES_ARE = {
  server: 'A game opens only for its own player. If it is yours, open your private link on this device first.',
  browser:
    'A game stays in the browser in which it was played. To bring it here, see Keep your games on the home page.',
} as const;

/** It changes a frame after the felt, which has much to draw when the play starts. */
function Aside({ bidding }: { readonly bidding: boolean }): ReactNode {
  return <div className="table-aside paper">{useFrameLate(bidding) ? <AuctionStory /> : <AuctionPanel />}</div>;
}

function SeatedTable({ game, state }: { readonly game: Game; readonly state: PlayState }): ReactNode {
  const wide = useMedia(WIDE);
  const [replay, goOn] = useReplay(state);
  const scene = sceneOf(state, replay);
  const choosing = useChoosing(scene, state.version, game.send);
  const meanings = useMeanings(state, replay.board);
  const [isCounting] = useCounting(state);
  const problem = state.lesson?.problem;
  useKeys((key) => {
    const wanted = key === 'Enter' && (scene.pause !== null || scene.reading);
    if (wanted) goOn();
    return wanted;
  });

  return (
    <Table value={{ ...game, state, scene, meanings, choosing, goOn }}>
      <title>{`${boardName(state)} · Tenace`}</title>
      <main className="table" key={replay.board} data-phase={scene.phase}>
        <BoardFacts />
        {state.script && (
          <div className="table-lesson">
            {problem ? <ProblemPanel script={state.script} problem={problem} /> : <LessonPanel script={state.script} />}
          </div>
        )}
        {scene.phase === 'finished' ? <ResultPanel /> : <Felt />}
        {wide && !state.script && <Aside bidding={scene.phase === 'bidding'} />}
        {isCounting && scene.phase === 'play' && (
          <Suspense>
            <CountPanel />
          </Suspense>
        )}
        <Toolbar />
      </main>
      <Announcer />
    </Table>
  );
}

export default function TablePage({ gameId }: { readonly gameId: string }): ReactNode {
  const game = useGame(gameId);
  if (game.trouble?.code === 'no-such-game' || game.trouble?.code === 'malformed') {
    return (
      <Notice title="This game is not here">
        <p>{WHERE_GAMES_ARE[HOST.kind]}</p>
      </Notice>
    );
  }
  if (game.state) return <SeatedTable game={game} state={game.state} />;
  return game.trouble && <Notice title={troubleWords(game.trouble)} />;
}
