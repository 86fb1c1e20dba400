// Each comment of an exported lesson starts by saying where it belongs, so that other programs may move it or edit it.

/** Gives the label, then for a move whether it is a call or a card, its number, and any answers. */
export const LESSON_LABEL =
  /^\s{0,9}(Page \d{1,3}|(?:Before|After) the board|At the start|(?:After|Question for|Answer for)(?= (?:call|card) \d))(?: (call|card) (\d{1,3}))?(?: \(([^()]{0,400})\))?: ?/;
