import { getPartner, type Seat, seatAfter, seatIndex, tricksNeeded } from '@tenace/domain';
import { layoutOf, sharedSolver } from '@tenace/solver';
import { type Detector, type Example, isOurs, type Scene, usually, weightOf } from './scene.ts';
import { placeInTrick } from './trick.ts';

// Declarer's ideas that show in the results rather than in the cards.

/** Of all the layouts, those on which a safety play must cost an overtrick. */
const COSTLY = 0.25;

export const safetyPlay: Detector = ({ known, lies, gains }) => {
  const needed = tricksNeeded(known.contract);
  const costs = weightOf(lies.filter(({ best, natural }) => best >= needed && natural > best));
  const fails = weightOf(lies.filter(({ best, natural }) => best < needed && natural >= needed));
  return known.declaring && costs >= COSTLY * weightOf(lies) && fails < weightOf(gains) / 5 && { theme: 'safety-play' };
};

/** Whether the defender who wins this trick would rather that anyone else were on lead. */
function isThrownIn({ known, played }: Scene, { lie, best: [trick, ...rest] }: Example): boolean {
  if (isOurs(trick) || rest.length === 0) return false;
  const cards = [0, 1, 2, 3].map((step) => trick.cards[seatAfter(trick.leader, step)]);
  const after = layoutOf(lie.dealt, known.contract, [...played, ...cards.slice(placeInTrick(known) - 1)]);
  const taken = rest.filter(isOurs).length;
  const from = (seat: Seat): ReturnType<typeof sharedSolver> =>
    sharedSolver().setUp({ ...after, leader: seatIndex(seat) });
  return (
    !from('N').canTake(taken) &&
    !from('S').canTake(taken) &&
    from(getPartner(trick.winner)).canTake(rest.length - taken + 1)
  );
}

/** `seat` is given the lead. */
export const endplay: Detector = (scene) => {
  if (!scene.known.declaring) return false;
  const seat = (['E', 'W'] as const).find((each) =>
    usually(scene, (example) => example.best[0].winner === each && isThrownIn(scene, example)),
  );
  return !!seat && { theme: 'endplay', seat };
};
