import type { Teacher } from '@tenace/api';
import type { RefusalCode } from '@tenace/api/client';
import { type ReactNode, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { HOST } from '#host';
import { client } from '../api/client.ts';
import { showReply, useReply } from '../api/useReply.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { LinkBox } from '../ui/LinkBox.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Confirm } from './grid/Confirm.tsx';
import { GridScreen } from './grid/GridScreen.tsx';
import { PupilBoardScreen } from './grid/PupilBoardScreen.tsx';
import { useTeacher } from './useTeacher.ts';
import { classTitle } from './words.ts';

const LIVE = { isUnfinished: () => true, everyMs: 3000 };

/** Refusals that asking again will not change. */
const LASTING: readonly RefusalCode[] = ['malformed', 'no-such-class', 'no-such-board', 'not-for-you'];

const gridPath = (id: string): string => `/class/${id}/grid`;

function LiveGrid({ teacher }: { readonly teacher: Teacher }): ReactNode {
  const [, navigate] = useLocation();
  const { reply: grid, error } = useReply('classGrid', teacher, LIVE);
  const [shown, setShown] = useState<'pupils' | 'teacher' | 'delete' | null>(null);
  if (!grid || (error && LASTING.includes(error.code))) return error && <Notice title={error.message} />;
  const close = (): void => setShown(null);
  const remove = async (pupil: number): Promise<void> =>
    showReply('classGrid', await client.call('removePupil', { ...teacher, pupil }));
  return (
    <GridScreen
      title={classTitle(grid)}
      grid={grid}
      path={gridPath(grid.class_id)}
      trouble={error?.message}
      onRemove={remove}
      ending={<Button onClick={() => setShown('delete')}>Delete the class</Button>}
    >
      <Button kind={grid.pupils.length === 0 ? 'primary' : 'plain'} onClick={() => setShown('pupils')}>
        Pupils’ link
      </Button>
      <Button onClick={() => setShown('teacher')}>Teacher’s link</Button>
      {shown === 'pupils' && (
        <Dialog title="The pupils’ link" onClose={close}>
          <LinkBox link={HOST.linkTo(`/class/${grid.class_id}`)} label="The pupils' link">
            Pupils open this link, or point a camera at its code, and give their name.
          </LinkBox>
        </Dialog>
      )}
      {shown === 'teacher' && (
        <Dialog title="The teacher’s link" onClose={close}>
          <LinkBox link={HOST.linkTo(`${gridPath(grid.class_id)}#${grid.key}`)} label="The teacher's link">
            It opens this grid on any device, with the answers and all four hands. Keep it from your pupils.
          </LinkBox>
        </Dialog>
      )}
      {shown === 'delete' && (
        <Confirm
          title="Delete this class?"
          label="Delete it"
          act={() => client.call('deleteClass', teacher).then(() => navigate('/teach', { replace: true }))}
          onClose={close}
        >
          The grid and both links go, and this cannot be undone. The pupils keep their games.
        </Confirm>
      )}
    </GridScreen>
  );
}

function LiveBoard({ teacher, ...which }: { teacher: Teacher; pupil: number; board: number }): ReactNode {
  const { reply, error } = useReply(
    'pupilBoard',
    { ...teacher, ...which },
    { ...LIVE, isUnfinished: ({ errors }) => errors === null },
  );
  if (!reply) return error && <Notice title={error.message} />;
  return <PupilBoardScreen name={reply.name} played={reply} gridPath={gridPath(teacher.class_id)} />;
}

export default function TeacherPage(): ReactNode {
  const { id, pupil, board } = useParams<{ id: string; pupil?: string; board?: string }>();
  const teacher = useTeacher(id);
  if (!pupil) return <LiveGrid teacher={teacher} />;
  return <LiveBoard key={`${pupil} ${board}`} teacher={teacher} pupil={Number(pupil)} board={Number(board)} />;
}
