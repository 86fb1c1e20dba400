import { randomUUID } from 'node:crypto';
import { afterEdit, BLANK_LESSON } from '@tenace/lessons';
import { expect, test } from 'vitest';
import { MOST_DRAFTS } from '../../packages/app/src/drafts/keep-draft.ts';
import { LESSON } from '../../packages/lessons/test/sample.ts';
import { playerAt } from './application.ts';
import { browserPlace, onEachStore } from './stores.ts';

const newDraft = (lesson = LESSON) => ({ draft_id: randomUUID(), revision: afterEdit([], randomUUID()), lesson });
const edited = (draft, sitting, page) => ({
  ...draft,
  revision: afterEdit(draft.revision, sitting),
  lesson: { ...draft.lesson, pages: [page] },
});

async function pagesAt(player) {
  const { drafts } = await player.call('listDrafts', {});
  const whole = await Promise.all(drafts.map(({ draft_id }) => player.call('getDraft', { draft_id })));
  return whole.map(({ lesson }) => lesson.pages[0]).sort();
}

onEachStore((newPlace) => {
  test("a draft is its player's alone, any text is only data, and of two saves of one version one wins", async () => {
    const { connect, player, other } = await newPlace();
    const { drafts } = connect();
    const lesson = { ...LESSON, title: "'; drop table drafts; -- 🂡", pages: ['\0 \ud800'] };
    const first = { ...newDraft(lesson), version: 1, updated_at: '2026-01-01T00:00:00.000Z' };
    const { draft_id } = first;
    expect([await drafts.create(player, first), await drafts.create(other, first)]).toEqual([true, false]);
    expect([await drafts.find(player, draft_id), await drafts.find(other, draft_id)]).toEqual([first, null]);
    expect([await drafts.ownerOf(draft_id), await drafts.ownerOf('none')]).toEqual([player, null]);
    await drafts.create(player, { ...first, draft_id: 'later', updated_at: '2026-01-02T00:00:00.000Z' });

    const edits = ['a', 'b'].map((each) => ({ ...edited(first, each, each), version: 2 }));
    const saved = await Promise.all(edits.map((edit) => connect().drafts.replace(edit)));
    expect(saved.toSorted()).toEqual([false, true]);
    expect(await drafts.find(player, draft_id)).toEqual(edits[saved.indexOf(true)]);
    expect(await drafts.headsOf(player)).toMatchObject([{ draft_id: 'later' }, { title: lesson.title, boards: 2 }]);
    await drafts.delete(draft_id);
    expect([await drafts.find(player, draft_id), await drafts.headsOf(other)]).toEqual([null, []]);
  });

  test('saves that come twice or late lose nothing, and edits made in two places at once are both kept', async () => {
    const place = await newPlace();
    const [one, two] = [playerAt(place), playerAt(place)];
    const first = edited(newDraft(), 'a', 'first');
    const second = edited(first, 'a', 'second');
    for (const draft of [first, second, second, first])
      expect(await one.call('saveDraft', draft)).toEqual({ draft_id: first.draft_id, copied: false });
    expect(await pagesAt(two)).toEqual(['second']);

    const rivals = [edited(second, 'a', 'here'), edited(second, 'b', 'there')];
    const replies = await Promise.all([one.call('saveDraft', rivals[0]), two.call('saveDraft', rivals[1])]);
    expect(replies.map(({ copied }) => copied).sort()).toEqual([false, true]);
    const titles = (await one.call('listDrafts', {})).drafts.map(({ title }) => title);
    expect(titles.sort()).toEqual(['Holding up', 'Holding up (second version)']);
    // Neither has heard where its last save went.
    await one.call('saveDraft', edited(rivals[0], 'a', 'here, more'));
    await two.call('saveDraft', edited(rivals[1], 'b', 'there, more'));
    expect(await pagesAt(one)).toEqual(['here, more', 'there, more']);

    const stranger = playerAt(place, { player: place.other });
    for (const name of ['getDraft', 'deleteDraft'])
      await expect(stranger.call(name, first)).rejects.toMatchObject({ code: 'no-such-draft' });
    await stranger.call('saveDraft', edited(rivals[0], 'a', 'theirs'));
    expect([await pagesAt(one), await pagesAt(stranger)]).toEqual([['here, more', 'there, more'], ['theirs']]);
  });

  test('drafts travel in a file of saved games, which overwrites no edit and doubles nothing', async () => {
    const [tablet, there] = [playerAt(await browserPlace()), playerAt(await newPlace())];
    const carry = async (from, to) => (await to.call('openGames', await from.call('saveGames', {}))).drafts;
    const first = newDraft({ ...BLANK_LESSON, pages: ['unfinished'] });
    await tablet.call('saveDraft', first);
    expect(await carry(tablet, there)).toMatchObject({ added: 1 });
    expect(await carry(tablet, there)).toMatchObject({ added: 0, unchanged: 1 });
    const second = edited(first, 'a', 'second');
    await there.call('saveDraft', second);
    expect(await carry(tablet, there)).toMatchObject({ unchanged: 1 });
    expect(await carry(there, tablet)).toMatchObject({ updated: 1 });
    await there.call('saveDraft', edited(second, 'a', 'there'));
    await tablet.call('saveDraft', edited(second, 'b', 'here'));
    expect(await carry(tablet, there)).toMatchObject({ copied: 1 });
    expect(await carry(there, tablet)).toMatchObject({ copied: 1, unchanged: 1 });
    expect(await carry(tablet, there)).toMatchObject({ unchanged: 2 });
    for (const player of [tablet, there]) expect(await pagesAt(player)).toEqual(['here', 'there']);
  });
});

test('what is not a lesson, or is one too many, is refused in a sentence', async () => {
  const [full, other] = [playerAt(await browserPlace()), playerAt(await browserPlace())];
  await expect(full.call('saveDraft', newDraft({ ...LESSON, boards: [{}] }))).rejects.toThrow(/^Board 1/);
  const last = newDraft();
  await full.call('saveDraft', last);
  for (let count = 1; count < MOST_DRAFTS; count++)
    await full.store.drafts.create('local', { ...newDraft(BLANK_LESSON), version: 1, updated_at: '2026' });
  await expect(full.call('saveDraft', newDraft())).rejects.toThrow('You already have 200 lessons.');
  await full.call('saveDraft', edited(last, 'a', 'There is still room to edit.'));
  await other.call('saveDraft', newDraft());
  await expect(full.call('openGames', await other.call('saveGames', {}))).rejects.toThrow('Nothing has been changed.');
});
