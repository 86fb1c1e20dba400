import { useMutation } from '@tanstack/react-query';
import { OPERATIONS } from '@tenace/api/client';
import type { ReactNode } from 'react';
import { client } from '../api/client.ts';
import { saveFile } from '../export/ExportChoices.tsx';
import { Button } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { pageData, takePageData } from './page-data.ts';
import { openedWords } from './words.ts';

async function save(): Promise<string> {
  const { name, bytes } = await client.call('saveGames', { page: pageData() });
  // Given any other type, a tablet may add an ending of its own to the name.
  saveFile(bytes, name);
  return `Look for ${name} among your downloads.`;
}

async function open(file: File): Promise<string> {
  const { megabytes } = OPERATIONS.openGames.large;
  // Checked here too, so that a film chosen by mistake is never read.
  if (file.size > megabytes * 2 ** 20)
    throw new Error(`This file is over ${megabytes} MB, which is too large for saved games.`);
  const opened = await client.call('openGames', { bytes: new Uint8Array(await file.arrayBuffer()) });
  return openedWords(opened, takePageData(opened.page));
}

export function GamesFile(): ReactNode {
  const { mutate, data, error, isPending } = useMutation({ mutationFn: (work: () => Promise<string>) => work() });
  return (
    <section className="paper">
      <h2>A file of your games</h2>
      <p>
        One file holds all your games, bidding systems, lessons, errors to practise and settings. Keep it as a spare, or
        open it in Tenace on another device. Opening it adds what is missing, and takes nothing away.
      </p>
      <div className="player-buttons">
        <Button kind="primary" disabled={isPending} onClick={() => mutate(save)}>
          Save my games
        </Button>
        <FileButton disabled={isPending} onChoose={(file) => mutate(() => open(file))}>
          Open saved games
        </FileButton>
      </div>
      <p role="status">{isPending ? 'One moment…' : data}</p>
      {error && <p role="alert">{error.message}</p>}
    </section>
  );
}
