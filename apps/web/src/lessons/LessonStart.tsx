import type { LessonName } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { useReply } from '../api/useReply.ts';
import { counted } from '../bridge/words.ts';
import { useStartGame } from '../home/useStartGame.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { LessonFrame } from './LessonFrame.tsx';
import { LessonPages } from './LessonPages.tsx';

export const Unopened = ({ why }: { readonly why: string }): ReactNode => (
  <Notice title="This lesson cannot be opened">
    <p>{why}</p>
  </Notice>
);

interface CarryOnProps {
  readonly gameId: string;
  readonly isOver: boolean;
  readonly children: ReactNode;
}

/** The way back to a game of the lesson. */
export const CarryOn = ({ gameId, isOver, children }: CarryOnProps): ReactNode => (
  <section className="paper">
    <p>{children}</p>
    <div className="lessons-buttons">
      <Link href={`/games/${gameId}${isOver ? '/summary' : ''}`} className="button button-primary">
        {isOver ? 'See how you did' : 'Carry on'}
      </Link>
      {!isOver && (
        <Link href={`/games/${gameId}/summary`} className="button button-plain">
          Results so far
        </Link>
      )}
    </div>
  </section>
);

/** What a pupil reads before the first board. `children` come above it. */
export function LessonStart({
  name,
  children,
}: {
  readonly name: LessonName;
  readonly children?: ReactNode;
}): ReactNode {
  const { reply, error } = useReply('lessonOutline', name);
  const starter = useStartGame();
  if (!reply) return error && <Unopened why={error.message} />;
  const { title, pages, board_count, game_id, game_over } = reply;
  const start = (): unknown => starter.startBy(() => client.call('startLesson', name));
  return (
    <LessonFrame title={title}>
      {children}
      {game_id && (
        <CarryOn gameId={game_id} isOver={game_over}>
          You have {game_over ? 'finished' : 'begun'} this lesson.
        </CarryOn>
      )}
      <LessonPages pages={pages}>
        <Button kind={game_id ? 'plain' : 'primary'} disabled={starter.starting} onClick={start}>
          {game_id ? 'Start again' : 'Start the lesson'}
        </Button>
        <span className="quiet">It has {counted(board_count, 'board')}.</span>
        {starter.error && <p role="alert">{starter.error}</p>}
      </LessonPages>
    </LessonFrame>
  );
}
