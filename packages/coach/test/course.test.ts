import { courseLesson } from '@tenace/authoring/course';
import { loadSystem } from '@tenace/bidding';
import { BUILT_IN_SYSTEMS, contractOf, parseDeal, sideOf, tricksNeeded } from '@tenace/domain';
import { COURSE_NAMES, checkedLesson } from '@tenace/lessons';
import { canTake } from '@tenace/solver';
import { describe, expect, it } from 'vitest';
import { checkLessonBoard } from '../src/index.ts';

const lessonIn = (name, source) => courseLesson(name, { name: 'Mine', source }, loadSystem(source));
const card = (base, lines) => ({ 'card.yaml': `format: 1\nextends: ${base}\n${lines}\n` });
const hasCardQuestion = ({ questions, auction }) => questions.some(({ step }) => step >= auction.length);

/** After the script and after each other right card, the pupil's contract makes, and the opponents' fails. */
function endsWell(board) {
  const { auction, play, questions } = board;
  const contract = contractOf(board);
  const side = sideOf(contract.declarer);
  const others = questions.flatMap(({ step, accept }) =>
    accept.map((card) => [...play.slice(0, step - auction.length), card]),
  );
  const makes = (played) => canTake({ ...contract, deal: parseDeal(board.deal), played }, side, tricksNeeded(contract));
  return [play, ...others].every((played) => makes(played) === (side === 'NS'));
}

describe.each(COURSE_NAMES)('the lesson "%s"', (name) => {
  // Weighing cards is slow, and systems that bid a board alike have told the pupil the same.
  const weighed = new Set();

  it.each(BUILT_IN_SYSTEMS)('passes the checks in %s', (source) => {
    const lesson = checkedLesson(lessonIn(name, source));
    expect(lesson.systems.NS).toEqual({ name: 'Mine', source });
    expect(lesson.boards.length).toBeGreaterThanOrEqual(4);
    expect(JSON.stringify(lesson)).not.toContain('|');
    for (const board of lesson.boards) {
      expect(board.questions).not.toEqual([]);
      const key = `${board.deal} ${board.auction}`;
      const isRepeat = weighed.has(key) && hasCardQuestion(board);
      const findings = checkLessonBoard({ ...lesson, board: isRepeat ? { ...board, questions: [] } : board });
      expect(findings, board.deal).toEqual([]);
      expect(weighed.has(key) || endsWell(board), board.deal).toBe(true);
      weighed.add(key);
    }
  });
});

describe("the course in a player's own system", () => {
  it('follows its notrump range, whichever system it is based on', () => {
    const [weak, strong] = [card('sayc', 'settings: { notrump: 12-14 }'), card('acol', 'settings: { notrump: 15-17 }')];
    for (const [source, like] of [
      [weak, 'acol'],
      [strong, 'sayc'],
    ]) {
      const lesson = lessonIn('stayman', source);
      expect(lesson.systems.NS.source).toBe(source);
      expect(lesson.boards).toEqual(lessonIn('stayman', like).boards);
    }
    expect(lessonIn('notrump', weak).pages[0]).toContain('12–14');
  });

  it('bids a board of card play with its conventions', () => {
    const lesson = lessonIn('finesses', card('sayc', 'with: [bergen]'));
    expect(lesson.systems.NS.name).toBe('Mine');
    expect(lesson.boards[2].auction.slice(0, 3)).toEqual(['1S', 'Pass', '3D']);
  });

  it.each([
    ['notrump', 'settings: { notrump: 14-16 }'],
    ['transfers', 'without: [transfers]'],
    ['leads', 'carding: { leads: third-and-fifth }'],
  ])('says so when "%s" would be untrue with %s', (name, lines) => {
    const lesson = lessonIn(name, card('acol', lines));
    expect(lesson.systems.NS).toEqual({ name: 'Acol', source: 'acol' });
    expect(lesson.pages[0]).toMatch(
      /^Your system differs from what this lesson teaches, so here your side plays Acol\./,
    );
  });
});
