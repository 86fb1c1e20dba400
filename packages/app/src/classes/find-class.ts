import { Refused, type Teacher } from '@tenace/api';
import type { Classes, ClassRecord } from '../ports/store.ts';
import type { Context } from '../services.ts';
import { hexDigest } from '../shared/digest.ts';

export function classesOf({ store }: Context): Classes {
  if (store.classes) return store.classes;
  throw new Refused('needs-server', "A class is kept on a server. Open its link with that server's address.");
}

export const noSuchClass = (): Refused =>
  new Refused('no-such-class', 'There is no such class here. The link may be cut short, or the class deleted.');

export async function namedClass(context: Context, id: string): Promise<ClassRecord> {
  const classes = classesOf(context);
  const found = /^\w+$/.test(id) && (await classes.find(id));
  if (!found) throw noSuchClass();
  return found;
}

/** For whoever set it, and whoever has the teacher's link. */
export async function taughtClass(context: Context, { class_id, key }: Teacher): Promise<ClassRecord> {
  const found = await namedClass(context, class_id);
  // Digests are compared, so that the time taken tells nothing of the key.
  if (hexDigest(key ?? '') === hexDigest(found.key) || (await context.caller.player()) === found.player) return found;
  throw new Refused('not-for-you', "Only the teacher sees this. If that is you, open the whole of the teacher's link.");
}
