import { BUILT_IN_SYSTEMS, SYSTEM_NAMES } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { askAgain, useReply } from '../../api/useReply.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { HomeLink } from '../../ui/HomeLink.tsx';
import { Fault } from '../Fault.tsx';
import { SYSTEM_SENTENCES } from '../words.ts';
import { useBrowserPacks } from './browser-packs.ts';
import { CopyButton } from './CopyButton.tsx';
import { exportPack, importPack } from './import-export.ts';
import { deletePack, fetchPack, type Pack } from './system-library.ts';

type Entry = Pick<Pack, 'system_id' | 'name'>;

function OwnSystems(): ReactNode {
  const [, navigate] = useLocation();
  const [doomed, setDoomed] = useState<Entry>();
  const [fault, setFault] = useState('');
  const [isReading, setReading] = useState(false);
  const { reply, error } = useReply('listSystems', {});
  const entries: readonly Entry[] = [...(reply?.systems ?? []), ...useBrowserPacks()];

  function attempt(work: Promise<unknown>): Promise<unknown> {
    setFault('');
    return work.catch((failure: Error) => setFault(failure.message));
  }

  function read(...files: File[]): void {
    setReading(true);
    attempt(importPack(files).then((pack) => navigate(`/${pack.system_id}`))).then(() => setReading(false));
  }

  function remove({ system_id }: Entry): void {
    setDoomed(undefined);
    attempt(deletePack(system_id)).then(() => askAgain('listSystems'));
  }

  return (
    <section className="systems-panel paper">
      <h2>Your systems</h2>
      {reply && entries.length === 0 && (
        <p className="quiet">None yet. Copy a built-in system, or import one from a file.</p>
      )}
      <ul className="systems-lines">
        {entries.map((entry) => (
          <li key={entry.system_id}>
            <h3 className="systems-grow systems-name">{entry.name}</h3>
            <Link href={`/${entry.system_id}`} className="button button-plain" aria-label={`Open ${entry.name}`}>
              Open
            </Link>
            <CopyButton id={entry.system_id} name={entry.name} />
            <Button onClick={() => attempt(fetchPack(entry.system_id).then(exportPack))}>Export</Button>
            <Button onClick={() => setDoomed(entry)}>Delete</Button>
          </li>
        ))}
      </ul>
      <div className="systems-row">
        <FileButton multiple onChoose={read}>
          Import a system
        </FileButton>
        <p role="status">{isReading && 'Reading it…'}</p>
      </div>
      <Fault text={fault || error?.message} />
      {doomed && (
        <Dialog title="Delete this system?" onClose={() => setDoomed(undefined)}>
          <p>
            <b>{doomed.name}</b> will be gone for good. Games already begun with it keep their own copy.
          </p>
          <Button onClick={() => remove(doomed)}>Delete it</Button>
        </Dialog>
      )}
    </section>
  );
}

export function SystemList(): ReactNode {
  return (
    <>
      <title>Bidding systems · Tenace</title>
      <header className="systems-row">
        <h1 className="systems-grow">Bidding systems</h1>
        <HomeLink />
      </header>
      <section className="systems-panel paper">
        <h2>Built in</h2>
        <p>
          The robots bid from rules that you can read. Change a copy, and they bid your way. To tick conventions, with
          no rules, use <Link href="~/card">your card</Link>.
        </p>
        <ul className="systems-lines">
          {BUILT_IN_SYSTEMS.map((id) => (
            <li key={id} aria-label={SYSTEM_NAMES[id]}>
              <div className="systems-grow">
                <h3 className="systems-name">{SYSTEM_NAMES[id]}</h3>
                <p className="quiet">{SYSTEM_SENTENCES[id]}</p>
              </div>
              <Link href={`/${id}`} className="button button-plain">
                Look through {SYSTEM_NAMES[id]}
              </Link>
              <CopyButton id={id} name={SYSTEM_NAMES[id]} />
            </li>
          ))}
        </ul>
      </section>
      <OwnSystems />
      <section className="systems-panel paper">
        <h2>Another game</h2>
        <div className="systems-row">
          <p className="systems-grow">The same rules can rank poker hands. A copy is kept in this browser.</p>
          <Link href="/poker" className="button button-plain">
            Look through poker
          </Link>
        </div>
      </section>
    </>
  );
}
