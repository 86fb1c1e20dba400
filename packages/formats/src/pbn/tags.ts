import type { OccasionField } from '@tenace/domain';

export const OCCASION_TAGS: Readonly<Record<OccasionField, string>> = {
  event: 'Event',
  site: 'Site',
  date: 'Date',
  stage: 'Stage',
  round: 'Round',
  section: 'Section',
  table: 'Table',
  scoring: 'Scoring',
  home_team: 'HomeTeam',
  visit_team: 'VisitTeam',
  home_carry_over: 'HomeCarryOver',
  visit_carry_over: 'VisitCarryOver',
};

/** PBN has no mark for an alert, so programs say it at the start of the call's note. */
export const ALERT_WORD = /^alert(?:ed)?(?:[.:!] ?|$)/i;

/** Tells a comment from the call's meaning, when both are notes. */
export const COMMENT_WORD = 'Comment: ';

export const UNKNOWN_VALUE = /^(?:[?.]*|-)$/;
