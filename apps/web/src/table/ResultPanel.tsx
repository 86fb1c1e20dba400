import type { PlayState } from '@tenace/api';
import { parseDeal, SEAT_NAMES, sideOf, tricksNeeded } from '@tenace/domain';
import { isClassLesson } from '@tenace/lessons';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { HOST } from '#host';
import { useReply } from '../api/useReply.ts';
import { Compass } from '../bridge/Compass.tsx';
import { DoubleDummyTable } from '../bridge/DoubleDummyTable.tsx';
import { DealDiagram } from '../bridge/HandDiagram.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { dailyPath } from '../daily/paths.ts';
import { isShort } from '../drills/words.ts';
import { ExportGame } from '../export/ExportGame.tsx';
import { reviewPath } from '../review/paths.ts';
import { GameScore } from '../scores/GameScore.tsx';
import { useSettings } from '../settings/settings.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { useFrameLate } from '../ui/useFrameLate.ts';
import { useKeys } from '../ui/useKeys.ts';
import { useMedia } from '../ui/useMedia.ts';
import { type TableContext, useTable } from './context.ts';
import { fallbackWords } from './fallback-words.ts';
import { Trouble } from './Prompt.tsx';
import { ReplayButton } from './UndoTool.tsx';
import './ResultPanel.css';

const ClassTraveller = lazy(() => import('../classes/ClassTraveller.tsx'));
const DrillScore = lazy(() => import('../drills/DrillScore.tsx'));

/** There is no room for both the hands and the double-dummy table. */
const CRAMPED = '(max-width: 719px) and (max-height: 819px)';

function summaryOf({ state, scene: { contract, role } }: TableContext): string {
  const tricks = state.result?.tricks;
  if (!contract || typeof tricks !== 'number') return 'Nobody bid, so nobody scores.';
  if (isShort(state.drill)) return `Double dummy, ${SEAT_NAMES[contract.declarer]} takes ${counted(tricks, 'trick')}.`;
  const over = tricks - tricksNeeded(contract);
  const who = role === 'defender' ? SEAT_NAMES[contract.declarer] : 'You';
  if (over < 0) return `${who} took ${counted(tricks, 'trick')} and went down ${-over}.`;
  return `${who} made the contract${over > 0 ? ` with ${counted(over, 'overtrick')}` : ''}.`;
}

/** Where the player goes when the game is over. */
function endingOf({ game_id, lesson, day }: PlayState): { readonly href: string; readonly label: string } {
  if (lesson?.problem) return { href: '/practice', label: 'Practice' };
  if (lesson) return { href: `/games/${game_id}/summary`, label: 'Summary' };
  return day ? { href: dailyPath(day), label: 'Standings' } : { href: '/', label: 'New game' };
}

export function ResultPanel(): ReactNode {
  const table = useTable();
  const { state, scene, send } = table;
  const analysis = useReply('analysis', { game_id: state.game_id, board: state.board });
  const isCramped = useMedia(CRAMPED);
  const isInClass = HOST.kind === 'server' && isClassLesson(state.lesson?.id ?? '');
  const views = [
    ...(state.mode === 'practice' && !state.drill ? [] : ['Score']),
    'Cards',
    ...(isInClass ? ['Class'] : []),
    ...(isCramped ? ['Par'] : []),
  ];
  const [turns, setTurns] = useState(0);
  const viewAfter = (count: number): string | undefined => views[count % views.length];
  const view = viewAfter(turns);
  // The sheet is laid out over two frames, and shown when it is whole.
  const isWhole = useFrameLate<boolean>(true, false);
  // An Enter that came too late for the last trick must not sweep the result away.
  const { tempo } = useSettings();
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), tempo);
    return () => clearTimeout(timer);
  }, [tempo]);
  useEffect(() => HOST.allowNewRelease(), []);
  const standings = state.day && dailyPath(state.day);
  const ending = endingOf(state);
  const dealNext = (): unknown => HOST.betweenBoards(() => send('nextBoard', {}));
  useKeys((key) => {
    if (key === 'Enter' && settled && !state.game_over) dealNext();
    return key === 'Enter';
  });
  return (
    <LateTapGuard className="result">
      <section className="result-sheet paper" aria-label="Result" data-whole={isWhole}>
        <div className="result-head">
          <h2>
            <SuitText text={scene.message} />
          </h2>
          <p>
            {summaryOf(table)}
            {state.ended_by_claim && ' The play ended with a claim.'}
            {state.tricks_restored > 0 &&
              ` You keep ${counted(state.tricks_restored, 'conceded trick')} that you could not have lost (Law 71).`}
            {state.assisted && <span className="quiet"> Assisted.</span>}
            {state.fallback_moves.length > 0 && <span className="quiet"> {fallbackWords(state)}.</span>}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long score scrolls, by the keys too */}
        <div className="result-body" key={view} tabIndex={0}>
          {isWhole && view === 'Score' && !state.drill && <GameScore state={state} />}
          {view === 'Score' && state.drill && (
            <Suspense>
              <DrillScore state={state} drill={state.drill} board={state.board} />
            </Suspense>
          )}
          {view === 'Class' && (
            <Suspense>
              <ClassTraveller gameId={state.game_id} board={state.board} />
            </Suspense>
          )}
          {isWhole && view === 'Cards' && state.deal && (
            <DealDiagram deal={parseDeal(state.deal)} bottom={state.user_position}>
              <Compass board={state.board} vul={state.vul} bottom={state.user_position} />
            </DealDiagram>
          )}
          {view === (isCramped ? 'Par' : 'Cards') && (
            <div className="result-analysis">
              {analysis.reply ? (
                <DoubleDummyTable analysis={analysis.reply} side={sideOf(state.user_position)} />
              ) : (
                <p className="quiet">
                  {analysis.error ? 'The double-dummy table is not available.' : 'Working out what could be made…'}
                </p>
              )}
            </div>
          )}
        </div>
        <div className="result-actions">
          <Trouble />
          {views.length > 1 && <Button onClick={() => setTurns(turns + 1)}>{viewAfter(turns + 1)}</Button>}
          <Link href={reviewPath(state.game_id, state.board)} className="button button-plain">
            Review
          </Link>
          {standings && !state.game_over && (
            <Link href={standings} className="button button-plain">
              Standings
            </Link>
          )}
          <ReplayButton />
          <ExportGame />
          {state.game_over ? (
            <Link href={ending.href} className={`button button-${state.lesson?.problem ? 'plain' : 'primary'}`}>
              {ending.label}
            </Link>
          ) : (
            <Button kind="primary" onClick={dealNext}>
              Next board <Icon name="next" />
            </Button>
          )}
        </div>
      </section>
    </LateTapGuard>
  );
}
