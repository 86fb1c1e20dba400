// What `lessonAsPbn` adds to PBN, read back. The words stand only in the comments, so an edit to one counts.
import { formatDeal, InputError, isCard, type Move, parseDeal } from '@tenace/domain';
import {
  BLANK_LESSON,
  displayMove,
  LESSON_VERSION,
  type Lesson,
  newerLesson,
  type Question,
  shapedLesson,
} from '@tenace/lessons';
import { LESSON_LABEL } from '../pbn/labels.ts';
import { callIn } from '../pbn/script.ts';
import { commentText, unwrapped } from '../pbn/sections.ts';
import type { Teaching } from '../teaching.ts';
import { unescapeText } from '../text.ts';
import { answerWords, leaveUnasked, moveAt, type Plan, paragraphs } from './plan.ts';

export const TAGS = {
  version: 'TenaceLesson',
  start: 'TenaceStart',
  deal: 'TenaceDeal',
  systems: 'TenaceSystems',
} as const;

export function isExported({ tag, labelled = [] }: Teaching): boolean {
  const version = tag?.(TAGS.version);
  if (Number(version) > LESSON_VERSION) throw newerLesson();
  return version !== undefined || labelled.length > 0;
}

interface Labelled {
  readonly label: string;
  readonly unit: string | undefined;
  readonly number: number;
  readonly answers: string;
  readonly text: string;
}

export const labelledIn = ({ labelled = [] }: Teaching): Labelled[] =>
  labelled.map((written) => {
    const whole = unwrapped(written);
    const [head = '', label = '', unit, number, answers = ''] = LESSON_LABEL.exec(whole) ?? [];
    const text = commentText(whole.slice(head.length).replace(/\\([SHDC])(?![a-wyz])/g, '!$1'));
    return { label: label.replace(/ \d+/, ''), unit, number: Number(number), answers, text };
  });

const movesIn = (answers: string): Move[] =>
  answers.split(/,| or /).flatMap((written): Move | Move[] => {
    const word = written.trim().toUpperCase().replace('\\', '').replace('10', 'T');
    return isCard(word) ? word : (callIn(word) ?? []);
  });

export function placeLabelled(plan: Plan, teaching: Teaching): void {
  const asked = new Map<number, Question>();
  for (const { label, unit, number, answers, text } of labelledIn(teaching)) {
    const made = unit === 'card' ? plan.auction.length + number : number;
    // A call that an edit has taken out of the auction must not be taken for a card.
    const step = unit === 'call' && number > plan.auction.length ? number + 1000 : made;
    if (label === 'Before the board') plan.before.push(text);
    else if (label === 'After the board') plan.after.push(text);
    else if (label === 'At the start' || label === 'After') plan.notes.push({ step: step || 0, text });
    else if (label !== 'Page') {
      const { prompt = '', accept = [], reason = '' } = asked.get(step) ?? {};
      const question = { step: Math.max(0, step - 1), prompt, accept, reason };
      if (label === 'Question for') asked.set(step, { ...question, prompt: paragraphs([prompt, text]) });
      else asked.set(step, { ...question, accept: movesIn(answers), reason: paragraphs([reason, text]) });
    }
  }
  for (const question of asked.values()) {
    const [[answer, ...accept], due] = [question.accept, moveAt(plan, question.step)];
    if (!answer || answer === due) plan.questions.push({ ...question, accept });
    else {
      const cause = `its answer is ${displayMove(answer)}, but the script has ${due ? displayMove(due) : 'no move'} there`;
      leaveUnasked(plan, cause, [question.prompt, answerWords(answer), question.reason]);
    }
  }
}

/** A lesson may write its deal from any seat. That spelling is kept while the cards are the same. */
export function spellingOf(deal: string, { tag }: Teaching): string {
  const written = unescapeText(tag?.(TAGS.deal) ?? deal);
  try {
    return written.length <= 100 && formatDeal(parseDeal(written)) === deal ? written : deal;
  } catch (error) {
    if (error instanceof InputError) return deal;
    throw error;
  }
}

/** Undefined when the board carries none, and null when they are damaged. */
export function systemsIn({ tag }: Teaching): Lesson['systems'] | null | undefined {
  let base64 = '';
  for (let part = 1; tag?.(TAGS.systems + part) !== undefined; part++) base64 += tag(TAGS.systems + part);
  if (base64 === '') return undefined;
  try {
    const json = new TextDecoder().decode(Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)));
    return shapedLesson({ ...BLANK_LESSON, systems: JSON.parse(json) }).systems;
  } catch {
    return null;
  }
}
