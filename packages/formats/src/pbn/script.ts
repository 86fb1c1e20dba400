import { type Call, callerAt, InputError, parseCall, SEAT_NAMES, type Seat } from '@tenace/domain';
import type { Recorder } from '../recorder.ts';
import { commentText } from './sections.ts';

// Bridge Classroom keeps a lesson's script in one comment, with directives in square brackets.

/** The bracket of a directive that marks a comment as a script. */
export const SCRIPT_SIGN =
  /\[(?=(?:bid|accept|choose-card|show|showcards|play|role|stage) [^[\]\n]{1,200}\]|(?:next|rotate|reset|show_lead|auction o(?:n|ff))\])/i;

export const DIRECTIVE = /\[([a-z][\w_-]{0,40})(?: ([^[\]\n]{0,400}))?\]/gi;

export function callIn(text: string): Call | null {
  try {
    return parseCall(
      text
        .trim()
        .replace(/^(\d)\\/, '$1')
        .replace(/!$/, ''),
    );
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** The words before a question go where the pupil must choose, and those after it follow the choice. */
export function tellScript(script: string, pupil: Seat | null, recorder: Recorder): void {
  const { auction, dealer } = recorder;
  let [words, from, after] = ['', 0, 0];
  const tell = (at: number): void => {
    recorder.comment(commentText(words).replace(/\n\s*\n/g, '\n\n'), at);
    words = '';
  };
  for (const { 0: whole, 1: name = '', 2: argument = '', index } of script.matchAll(DIRECTIVE)) {
    words += script.slice(from, index);
    from = index + whole.length;
    if (/^(next|rotate)$/i.test(name)) tell(after);
    if (!/^(bid|choose-card)$/i.test(name)) continue;
    const call = name.toLowerCase() === 'bid' ? callIn(argument) : null;
    const turns = auction.flatMap((each, at) => (each === call && at >= after ? at : []));
    const turn = turns.find((at) => callerAt(dealer, at) === pupil) ?? turns[0] ?? Math.max(after, auction.length);
    tell(turn);
    after = turn + 1;
  }
  words += script.slice(from);
  tell(after);
}

export const seatNote = (pupil: Seat): string => `You sit ${SEAT_NAMES[pupil]}.`;
