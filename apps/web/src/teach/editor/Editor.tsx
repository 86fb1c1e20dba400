import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useSyncExternalStore } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { troubleWords } from '../../api/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { BoardScreen } from '../board/BoardScreen.tsx';
import { type OpenDraft, openDraft } from '../drafts/open-draft.ts';
import { savingWords, useSaving } from '../drafts/unsaved.ts';
import { HandoutScreen } from '../handout/HandoutScreen.tsx';
import { type Editing, EditingContext, titleWords } from './editing.ts';
import { LessonScreen } from './LessonScreen.tsx';

function Opened({ id, draft }: { readonly id: string; readonly draft: OpenDraft }): ReactNode {
  const { draft_id, lesson, undos, redos, news } = useSyncExternalStore(draft.subscribe, () => draft.state);
  const [address, navigate] = useLocation();
  const saving = useSaving();
  if (draft_id !== id) return <Redirect to={`~/teach/${draft_id}${address}`} replace />;

  const edit: Editing['edit'] = (change, options) =>
    draft.edit({ ...draft.state.lesson, ...change(draft.state.lesson) }, address, options);

  function take(from: 'undos' | 'redos'): void {
    const place = draft.take(from);
    if (place && place !== address) navigate(place);
  }

  const message = [savingWords(saving), news].filter(Boolean).join(' ');
  return (
    <EditingContext value={{ id, lesson, edit }}>
      <title>{`${titleWords(lesson.title)} · Tenace`}</title>
      <header className="teach-bar">
        <Link href={address === '/' ? '~/teach' : '/'} className="button button-plain">
          {address === '/' ? 'Your lessons' : 'The lesson'}
        </Link>
        <p className="teach-grow teach-saved">{saving.isSaved ? 'Saved' : saving.trouble ? 'Not saved' : 'Saving…'}</p>
        <Button disabled={undos.length === 0} onClick={() => take('undos')}>
          <Icon name="undo" /> Undo
        </Button>
        <Button disabled={redos.length === 0} onClick={() => take('redos')}>
          Redo
        </Button>
      </header>
      <Switch>
        <Route path="/boards/:number/:part?">
          {({ number, part }) => <BoardScreen key={number} number={Number(number)} part={part} />}
        </Route>
        <Route path="/handout" component={HandoutScreen} />
        <Route component={LessonScreen} />
      </Switch>
      <div className="teach-news" role="status">
        {message && (
          <div className="teach-row paper">
            <p className="teach-grow">{message}</p>
            {news && <Button onClick={() => draft.tell('')}>OK</Button>}
          </div>
        )}
      </div>
    </EditingContext>
  );
}

/** It looks for edits from another device each time that the teacher comes back to the page. */
export function Editor({ id }: { readonly id: string }): ReactNode {
  const { data, error, failureReason } = useQuery({
    queryKey: ['open draft', id],
    queryFn: () => openDraft(id),
    structuralSharing: false,
  });
  if (data) return <Opened id={id} draft={data} />;
  const failure = failureReason ?? error;
  return (
    failure && (
      <section className="teach-panel paper">
        <h1>This lesson cannot be opened</h1>
        <p role="alert">{troubleWords(failure)}</p>
        <Link href="~/teach" className="button button-plain">
          Your lessons
        </Link>
      </section>
    )
  );
}
