import { type ReactNode, type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { useReply } from '../api/useReply.ts';
import { counted } from '../bridge/words.ts';
import { useStartGame } from '../home/useStartGame.ts';
import { LessonFrame } from '../lessons/LessonFrame.tsx';
import { LessonPages } from '../lessons/LessonPages.tsx';
import { CarryOn, Unopened } from '../lessons/LessonStart.tsx';
import { Button } from '../ui/Button.tsx';
import { useKeptPlace } from '../ui/way-back.ts';
import { NameField, nameFault, tidyName } from './NameField.tsx';
import { classTitle } from './words.ts';

/** Where the pupils' link leads. */
export default function JoinPage({ id }: { readonly id: string }): ReactNode {
  // A sentence's punctuation may have been copied with the link.
  const class_id = /^\w{1,100}/.exec(id)?.[0].toLowerCase() ?? '-';
  const { reply, error } = useReply('classOutline', { class_id });
  const starter = useStartGame();
  const [typed, setTyped] = useKeptPlace('name', '');
  const [fault, setFault] = useState('');
  if (!reply) return error && <Unopened why={error.message} />;
  const { pupil, game_id, game_over, pages, board_count } = reply;
  const trouble = fault || starter.error;

  function join(event: SubmitEvent): void {
    event.preventDefault();
    setFault(nameFault(typed));
    if (!nameFault(typed)) starter.startBy(() => client.call('joinClass', { class_id, name: tidyName(typed) }));
  }

  return (
    <LessonFrame title={classTitle(reply)}>
      {game_id && (
        <CarryOn gameId={game_id} isOver={game_over}>
          You are in this class as <bdi>{pupil}</bdi>.
        </CarryOn>
      )}
      {!(game_id && pages.length === 0) && (
        <LessonPages pages={pages}>
          {!game_id && (
            <form className="name-form" onSubmit={join}>
              <NameField label="Your name" autoComplete="name" value={typed} onChange={setTyped} />
              <Button kind="primary" type="submit" disabled={starter.starting}>
                Join the class
              </Button>
              {trouble && <p role="alert">{trouble}</p>}
              <p className="quiet">
                The lesson has {counted(board_count, 'board')}, and your first attempt at each counts. The class sees
                your name and results. Your teacher sees these boards, and none of your other games.
              </p>
            </form>
          )}
        </LessonPages>
      )}
    </LessonFrame>
  );
}
