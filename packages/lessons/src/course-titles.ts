// Apart from the names, which are in the first download.
import type { CourseName } from './course.ts';

export const COURSE_TITLES: Readonly<Record<CourseName, { readonly title: string; readonly about: string }>> = {
  tricks: { title: 'Taking tricks', about: 'Count your winners, and take them in the right order.' },
  opening: { title: 'Opening the bidding', about: 'Count your points, and choose a suit.' },
  trumps: { title: 'Playing with trumps', about: 'When to draw them, and when to wait.' },
  responding: { title: 'Responding to partner', about: 'Raise, bid a new suit, or pass.' },
  establishing: { title: 'Setting up a suit', about: 'Lose a trick now to win more later.' },
  notrump: { title: 'The 1NT opening', about: 'Balanced hands, and how high to bid.' },
  leads: { title: 'Opening leads', about: 'Which suit, and which card.' },
  stayman: { title: 'Stayman', about: 'Find a 4–4 fit in a major after 1NT.' },
  finesses: { title: 'Finesses', about: 'Win tricks with cards that are not the highest.' },
  transfers: { title: 'Transfers', about: 'Show a long major after 1NT.' },
  'hold-ups': { title: 'Holding up', about: 'Keep the defenders from their long suit.' },
  defence: { title: 'Second and third hand', about: 'When a defender plays high, and when low.' },
};
