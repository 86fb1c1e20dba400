import type { LessonState, PlayState } from '@tenace/api';
import { TODAYS_PROBLEMS } from '@tenace/problems';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { AuctionTable } from '../bridge/AuctionTable.tsx';
import LessonPanel from '../lessons/LessonPanel.tsx';
import { TricksSoFar } from '../review/TricksSoFar.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { LayoutDialog } from './LayoutDialog.tsx';
import { TODAYS_SUMMARY } from './today.ts';
import { useStartProblem } from './useStartProblem.ts';
import { outcomeWords } from './words.ts';
import './ProblemPanel.css';

type Problem = NonNullable<NonNullable<PlayState['lesson']>['problem']>;

/** What the player would know at the table. In the auction, the felt shows it. */
function StorySoFar(): ReactNode {
  const { state, scene, meanings } = useTable();
  if (scene.phase !== 'play') return null;
  return (
    <div className="problem-story">
      <AuctionTable
        dealer={state.dealer}
        vul={state.vul}
        auction={state.auction}
        isAlerted={(place) => meanings?.auction[place]?.alert ?? false}
      />
      <TricksSoFar board={state} />
    </div>
  );
}

function Outcome(): ReactNode {
  const { reply } = useReply('problemResult', { game_id: useTable().state.game_id });
  return <p className="problem-outcome quiet">{reply && outcomeWords(reply)}</p>;
}

function NextProblem({ among, place }: Problem): ReactNode {
  const { start, starting, error } = useStartProblem();
  const [isRead, setRead] = useState(false);
  if (place === TODAYS_PROBLEMS) {
    return (
      <Link href={TODAYS_SUMMARY} className="button button-primary problem-next">
        Summary
      </Link>
    );
  }
  return (
    <>
      <Button
        kind="primary"
        className="problem-next"
        disabled={starting}
        onClick={() => start(among).then(() => setRead(false))}
      >
        Next problem
      </Button>
      {error && !isRead && (
        <Dialog title="Next problem" onClose={() => setRead(true)}>
          <p role="alert">{error}</p>
          <Link href={among === 'today' ? TODAYS_SUMMARY : '/practice'} className="button button-primary">
            {among === 'today' ? 'Summary' : 'Back to Practice'}
          </Link>
        </Dialog>
      )}
    </>
  );
}

interface ProblemPanelProps {
  readonly script: LessonState;
  readonly problem: Problem;
}

/** A lesson's panel, with the story so far before the answer, and the way on after it. */
export default function ProblemPanel({ script, problem }: ProblemPanelProps): ReactNode {
  const [showsLayout, setShowsLayout] = useState(false);
  const isAnswered = !script.is_question_open;
  const isAsking = script.items.some(({ kind, choice }) => kind === 'question' && !choice);
  // The reason needs the room that the question had.
  const items = isAsking ? script.items : script.items.flatMap((item) => (item.choice ? { ...item, text: '' } : []));
  const wayOn = (
    <>
      <Button className="problem-hands" onClick={() => setShowsLayout(true)}>
        All hands
      </Button>
      <NextProblem {...problem} />
    </>
  );
  return (
    <>
      <LessonPanel script={{ ...script, items }} name="Problem" wayOn={isAnswered && wayOn}>
        {isAsking ? <StorySoFar /> : <Outcome />}
      </LessonPanel>
      {showsLayout && <LayoutDialog onClose={() => setShowsLayout(false)} />}
    </>
  );
}
