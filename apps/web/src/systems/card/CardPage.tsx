import { builtInSystem } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { askAgain } from '../../api/useReply.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useIsSaving } from '../choice/saving.ts';
import { chooseSystem, type Party, SAME, useChosenSystems } from '../choice/system-choice.ts';
import { type Copying, EditingContext, type Opened, useOpenPack } from '../editor/editing.ts';
import { Trouble } from '../editor/Trouble.tsx';
import { Fault } from '../Fault.tsx';
import { baseNameOf, SYSTEM_SENTENCES } from '../words.ts';
import { CardForm } from './CardForm.tsx';
import '../fields.css';
import '../SystemsPage.css';

const PARTIES: Readonly<Record<Party, { readonly path: string; readonly title: string; readonly owner: string }>> = {
  ours: { path: '/card', title: 'Your card', owner: 'My' },
  theirs: { path: '/card/opponents', title: 'The opponents’ card', owner: 'Their' },
};

function Done({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="systems-row card-done paper">
      <p role="status" className="systems-grow">
        {useIsSaving() ? 'Saving…' : children}
      </p>
      <Link href="/" className="button button-primary">
        Done
      </Link>
    </div>
  );
}

function OpenCard({ id, copying }: { readonly id: string; readonly copying: Copying | undefined }): ReactNode {
  const { editing, failure } = useOpenPack(id, copying);
  if (!editing) {
    return (
      <section className="systems-panel paper">
        <p>{failure ? 'This card cannot be opened.' : 'Opening the card…'}</p>
        <Fault text={failure} />
        <Link href="/" className="button button-plain">
          Home
        </Link>
      </section>
    );
  }
  const { pack, isBuiltIn, undo, trouble } = editing;
  const saved = trouble ? 'The last change was not saved.' : `Saved as “${pack.name}”.`;
  return (
    <EditingContext value={editing}>
      <Trouble />
      <CardForm />
      <nav className="systems-row" aria-label="More">
        <Link href={`/systems/${pack.system_id}/card`} className="button button-plain">
          Print this card
        </Link>
        <Link href={`/systems/${pack.system_id}/rules`} className="button button-plain">
          Practise a convention
        </Link>
      </nav>
      <Done>{undo || trouble ? saved : `${isBuiltIn ? 'Standard ' : ''}${pack.name}. Each change is saved.`}</Done>
    </EditingContext>
  );
}

function PartyCard({ party }: { readonly party: Party }): ReactNode {
  const { ours, theirs, entries, fault } = useChosenSystems();
  const isSaving = useIsSaving();
  /** The form stays open on the original while its first change becomes a card of the player's own. */
  const [copied, setCopied] = useState<{ readonly from: string; readonly to: string }>();
  const chosen = party === 'ours' ? ours : theirs;
  const builtIn = builtInSystem(chosen);
  const opened = copied?.to === chosen ? copied.from : chosen;
  const [visit, setVisit] = useState(0);

  const copying: Copying = {
    name: ({ outline }: Opened) => `${PARTIES[party].owner} ${baseNameOf(outline) ?? 'system'}`,
    async onCopy({ system_id }) {
      setCopied({ from: opened, to: system_id });
      await askAgain('listSystems');
      chooseSystem(party, system_id);
    },
  };

  function choose(id: string): void {
    setCopied(undefined);
    setVisit(visit + 1);
    chooseSystem(party, id);
  }

  const options = [
    ...(party === 'theirs' ? [{ value: SAME, label: 'The same as yours' }] : []),
    ...(entries ?? []).map(({ system_id, name }) => ({ value: system_id, label: name })),
  ];
  // A change for the opponents must not reach the player's own card.
  const staysAsItIs = builtInSystem(opened) !== undefined || (party === 'theirs' && opened === ours);
  return (
    <>
      <section className="systems-panel paper">
        <fieldset disabled={isSaving}>
          <Choice legend="System" options={options} value={chosen} onChange={choose} />
        </fieldset>
        <Fault text={entries ? undefined : fault} />
        <p className="quiet">
          {builtIn && `${SYSTEM_SENTENCES[builtIn]} Change anything below, and it becomes a card of its own.`}
          {!builtIn &&
            (chosen === SAME
              ? 'Choose a system to give them their own.'
              : 'A card of your own. It stays here when you choose another.')}
        </p>
      </section>
      {chosen === SAME ? (
        <Done>The opponents play your card.</Done>
      ) : (
        entries && <OpenCard key={`${opened} ${visit}`} id={opened} copying={staysAsItIs ? copying : undefined} />
      )}
    </>
  );
}

/** Where a player chooses what each side bids. */
export default function CardPage({ party }: { readonly party: Party }): ReactNode {
  return (
    <main className="systems card-page">
      <title>{`${PARTIES[party].title} · Tenace`}</title>
      <h1>Your system and conventions</h1>
      <nav className="systems-tabs" aria-label="Whose card">
        {Object.entries(PARTIES).map(([each, { path, title }]) => (
          <Link key={each} href={path} replace aria-current={each === party ? 'page' : undefined}>
            {title}
          </Link>
        ))}
      </nav>
      <PartyCard key={party} party={party} />
    </main>
  );
}
