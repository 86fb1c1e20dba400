import { useQuery } from '@tanstack/react-query';
import { packedText } from '@tenace/lessons';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { HOST } from '#host';
import { useReply } from '../../api/useReply.ts';
import { saveFile } from '../../export/ExportChoices.tsx';
import { fileNameOf } from '../../lessons/file-name.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { useKeptPlace } from '../../ui/way-back.ts';
import { NameField, nameFault, tidyName } from '../NameField.tsx';
import { resultsText, type SentResults } from './results-file.ts';

const unreviewed = ({ boards }: Pick<SentResults, 'boards'>): number => boards.filter(({ errors }) => !errors).length;

function WaysToSend({ results }: { readonly results: SentResults }): ReactNode {
  const text = resultsText(results);
  const { data: packed } = useQuery({ queryKey: ['results link', text], queryFn: () => packedText(text) });
  return (
    <div className="link-box">
      {packed && (
        <LinkBox link={HOST.linkTo(`/sent/${packed}`)} label="The link to your results">
          Send your teacher this link, or the file.
        </LinkBox>
      )}
      {packed === null && <p>Your results are too long for a link. Send your teacher the file.</p>}
      <Button onClick={() => saveFile(text, fileNameOf(`${results.name} ${results.title}`, 'results'))}>
        Save as a file
      </Button>
    </div>
  );
}

function Sending({ gameId, name }: { readonly gameId: string; readonly name: string }): ReactNode {
  const [isWaiting, setWaiting] = useState(true);
  const asking = { isUnfinished: (report: Pick<SentResults, 'boards'>) => isWaiting && unreviewed(report) > 0 };
  const { reply, error } = useReply('lessonReport', { game_id: gameId }, asking);
  if (!reply) return error && <p role="alert">{error.message}</p>;
  if (!asking.isUnfinished(reply)) return <WaysToSend results={{ ...reply, name }} />;
  const { length } = reply.boards;
  return (
    <div className="link-box">
      <label>
        The coach is going through your boards… <progress value={length - unreviewed(reply)} max={length} />
      </label>
      <Button onClick={() => setWaiting(false)}>Send without waiting</Button>
    </div>
  );
}

/** For a lesson's summary, where there is no server. */
export function SendResults({ gameId }: { readonly gameId: string }): ReactNode {
  const [typed, setTyped] = useKeptPlace('name', '');
  const [fault, setFault] = useState('');
  const [isOpen, setOpen] = useState(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setFault(nameFault(typed));
    setOpen(!nameFault(typed));
  }

  return (
    <section className="paper">
      <h2>For your teacher</h2>
      <form className="name-form" onSubmit={submit}>
        <NameField label="Your name" autoComplete="name" value={typed} onChange={setTyped} />
        <Button type="submit">Send your results</Button>
        {fault && <p role="alert">{fault}</p>}
      </form>
      {isOpen && (
        <Dialog title="Send your results" onClose={() => setOpen(false)}>
          <Sending gameId={gameId} name={tidyName(typed)} />
        </Dialog>
      )}
    </section>
  );
}
