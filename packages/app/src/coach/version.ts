/**
 * Stored with each part of a review and each mistake. Raise it when the coach's verdicts or words change enough to be
 * worth redoing: a board's older parts are then redone when its review is next asked for.
 */
export const COACH_VERSION = 1;
