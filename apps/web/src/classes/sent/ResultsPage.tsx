import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Redirect, useParams } from 'wouter';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Confirm } from '../grid/Confirm.tsx';
import { GridScreen } from '../grid/GridScreen.tsx';
import { PupilBoardScreen } from '../grid/PupilBoardScreen.tsx';
import { forgetResults, keptResults } from './kept-results.ts';
import { OpenResults, SENT_RESULTS } from './OpenResults.tsx';
import { sentGrid, sentGridPath, toldApart } from './sent-grid.ts';

/** The grid of the results that have been opened for one lesson. It is read again whenever its tab is come back to. */
export default function ResultsPage(): ReactNode {
  const { id, pupil, board } = useParams<{ id: string; pupil?: string; board?: string }>();
  const { data, error, refetch } = useQuery({
    queryKey: [SENT_RESULTS, id],
    queryFn: async () => toldApart(await keptResults(id)),
  });
  const [isClearing, setClearing] = useState(false);
  if (!data) return error && <Notice title={error.message} />;
  const [grid, path] = [sentGrid(data), sentGridPath(id)];
  if (!grid) return <Redirect to="/teach" replace />;
  const sender = data.find((each) => String(each.pupil) === pupil);
  const played = sender?.boards[Number(board) - 1];
  if (played) return <PupilBoardScreen name={sender.name} played={played} gridPath={path} />;
  const forget = (pupils: number[]): Promise<unknown> => forgetResults(pupils).then(() => refetch());
  return (
    <GridScreen
      title={grid.title}
      grid={grid}
      path={path}
      onRemove={(each) => forget([each])}
      ending={<Button onClick={() => setClearing(true)}>Clear the grid</Button>}
    >
      <OpenResults shown={id} />
      {isClearing && (
        <Confirm
          title="Clear this grid?"
          label="Clear it"
          act={() => forget(data.map((each) => each.pupil))}
          onClose={() => setClearing(false)}
        >
          To see these results again, you would have to open each pupil’s link or file.
        </Confirm>
      )}
    </GridScreen>
  );
}
