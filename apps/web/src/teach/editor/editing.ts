import type { Lesson, LessonBoard } from '@tenace/lessons';
import { lossesBetween } from '@tenace/lessons/editing';
import { type Context, createContext, use } from 'react';
import { counted } from '../../bridge/words.ts';
import type { EditOptions } from '../drafts/open-draft.ts';

export interface Editing {
  readonly id: string;
  readonly lesson: Lesson;
  /** `change` is given the lesson as it then is, which matters after a wait. */
  readonly edit: (change: (lesson: Lesson) => Partial<Lesson>, options?: EditOptions) => void;
}

export const EditingContext: Context<Editing | null> = createContext<Editing | null>(null);

export const useEditing = (): Editing => use(EditingContext) as Editing;

/** One board, for the screens that edit it. */
export interface BoardEditing {
  readonly board: LessonBoard;
  /** From 1. */
  readonly number: number;
  /** `field` names the text that is being typed. */
  readonly change: (board: LessonBoard, field?: string) => void;
}

export function lossWords(before: LessonBoard, after: LessonBoard): string {
  const { moves, words } = lossesBetween(before, after);
  const sentences = [
    moves > 0 && `Took ${counted(moves, 'move')} off the bidding and play.`,
    words > 0 && `Set aside ${words === 1 ? '1 text or question' : `${words} texts or questions`}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? `${sentences.join(' ')} Undo takes this back.` : '';
}

export const titleWords = (title: string): string => title.trim() || 'Untitled lesson';
