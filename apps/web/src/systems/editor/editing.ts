import { Refused } from '@tenace/api/client';
import type { Outline, PackEdit } from '@tenace/authoring';
import { type Context, createContext, use, useEffect, useRef, useState } from 'react';
import { useIsSaving, whileSaving } from '../choice/saving.ts';
import { EDITOR_WORKER } from '../editor-worker/editor-worker.ts';
import type { Loaded } from '../editor-worker/jobs.ts';
import {
  BUILT_IN_NAMES,
  fetchPack,
  named,
  type Pack,
  saveCopy,
  savePack,
  unusedName,
} from '../library/system-library.ts';

export interface Opened {
  /** The last good version: the one that is saved. */
  readonly pack: Pack;
  readonly outline: Outline;
}

/** Each change is checked and saved in its turn, and answers whether it was. */
export interface Editing extends Opened {
  readonly isBuiltIn: boolean;
  readonly isSaving: boolean;
  /** Why the last change was not saved. */
  readonly trouble: string | undefined;
  readonly dismiss: () => void;
  /** A function is asked for its edit when that turn comes. */
  readonly change: (edit: PackEdit | (() => PackEdit)) => Promise<boolean>;
  readonly rename: (name: string) => Promise<boolean>;
  readonly undo: (() => Promise<boolean>) | undefined;
}

export const EditingContext: Context<Editing | null> = createContext<Editing | null>(null);

export const useEditing = (): Editing => use(EditingContext) as Editing;

type Making = (now: Opened) => Promise<Loaded & { readonly name?: string }>;

const CHANGED_ELSEWHERE =
  'This system was changed in another window. You now see that version: make your change again.';

async function open(id: string): Promise<Opened> {
  const pack = await fetchPack(id);
  return { pack, outline: (await EDITOR_WORKER.ask('load', { files: pack.files })).outline };
}

const applying =
  (given: PackEdit | (() => PackEdit)): Making =>
  async ({ pack, outline }) => {
    const edit = typeof given === 'function' ? given() : given;
    const edited = await EDITOR_WORKER.ask('edit', { files: pack.files, edit });
    if ('fault' in edited) throw new Error(edited.fault.reason);
    if (edited.outline.game !== outline.game) throw new Error(`This must stay a pack for ${outline.game}.`);
    return edited;
  };

/** Where the first change to a pack goes, when the pack itself must stay as it is. */
export interface Copying {
  readonly name: (original: Opened) => string;
  readonly onCopy: (copy: Pack) => Promise<void>;
}

interface Opening {
  readonly editing?: Editing;
  readonly failure?: string | undefined;
}

/** Opens a pack. Both are missing while it loads. */
export function useOpenPack(id: string, copying?: Copying): Opening {
  /** The latest version is last. */
  const [versions, setVersions] = useState<readonly Opened[]>([]);
  const [trouble, setTrouble] = useState<string>();
  const queue = useRef<Promise<readonly Opened[]>>(Promise.resolve([]));
  const isSaving = useIsSaving();

  useEffect(() => {
    queue.current = open(id).then((opened) => [opened]);
    queue.current.then(setVersions, (error: Error) => setTrouble(error.message));
  }, [id]);

  async function keep(made: Awaited<ReturnType<Making>>, now: Opened): Promise<Pack> {
    if (!copying || now.pack.system_id !== id) return savePack(made.name ?? now.pack.name, made, now.pack);
    const copy = await saveCopy(copying.name(now), made.files);
    await copying.onCopy(copy);
    return copy;
  }

  /** `replaced` is how many of the latest versions the new one stands in for. */
  async function save(make: Making, replaced: number = 0): Promise<boolean> {
    let refusal: string | undefined;
    setTrouble(undefined);
    queue.current = queue.current.then(async (before) => {
      const now = before.at(-1) as Opened;
      try {
        const made = await make(now);
        const pack = await keep(made, now);
        return [...before.slice(0, before.length - replaced), { pack, outline: made.outline }];
      } catch (error) {
        const latest =
          error instanceof Refused &&
          error.code === 'stale-version' &&
          (await open(now.pack.system_id).catch(() => undefined));
        refusal = latest ? CHANGED_ELSEWHERE : (error as Error).message;
        return latest ? [latest] : before;
      }
    });
    await whileSaving(async () => setVersions(await queue.current));
    if (refusal) setTrouble(refusal);
    return refusal === undefined;
  }

  const [latest, earlier] = [versions.at(-1), versions.at(-2)];
  if (!latest) return { failure: trouble };
  return {
    editing: {
      ...latest,
      isBuiltIn: BUILT_IN_NAMES.has(latest.pack.system_id),
      isSaving,
      trouble,
      dismiss: () => setTrouble(undefined),
      change: (edit) => save(applying(edit)),
      rename: (wanted) =>
        save(async ({ pack }) => {
          const name = await unusedName(wanted, pack.system_id);
          return { ...(await named(pack.files, name)), name };
        }),
      undo: earlier && (() => save(async () => ({ ...earlier.pack, outline: earlier.outline }), 2)),
    },
  };
}
