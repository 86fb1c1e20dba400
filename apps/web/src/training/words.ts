import type { ProblemResult, SkillRating, ThemeRecord } from '@tenace/api';
import { displaySigned } from '@tenace/domain';
import type { Skill } from '@tenace/problems';

export const SKILL_NAMES: Readonly<Record<Skill, string>> = {
  bidding: 'Bidding',
  lead: 'Opening leads',
  declarer: 'Declarer play',
  defence: 'Defence',
};

export const WHERE_RATINGS_COME_FROM =
  "A problem's rating comes from which of the robots solve it. No people have rated them, so your own rating cannot be compared with any other.";

/** With more doubt than this, a rating is still being found. */
const SETTLED_DEVIATION = 110;

export const isProvisional = ({ deviation }: SkillRating): boolean => deviation > SETTLED_DEVIATION;

/** A provisional rating moves by hundreds in a day, which says little about the player. */
export function ratingWords(rating: SkillRating): string {
  if (rating.answered === 0) return 'No rating yet';
  if (isProvisional(rating)) return `${rating.rating}, provisional`;
  return `Rating ${rating.rating}${rating.change ? ` (${displaySigned(rating.change)} today)` : ''}`;
}

export function outcomeWords({ skill, rating, returns_in }: ProblemResult): string {
  const rated = rating
    ? `${SKILL_NAMES[skill]}: your rating is now ${rating.after} (${displaySigned(rating.after - rating.before)}). The robots’ results rate this problem ${rating.problem}.`
    : 'You had met this before, so your rating stays.';
  if (returns_in === null) return rated;
  return `${rated} It comes back ${returns_in === 1 ? 'tomorrow' : `in ${returns_in} days`}.`;
}

export function recordWords({ tried, missed }: ThemeRecord): string {
  if (tried === 0) return 'Not tried yet';
  return `${tried - missed} right of ${tried}`;
}
