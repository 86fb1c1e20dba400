// What move ordering thinks of a card. These change only how soon an answer is found, never the answer.

// Leads when there are trumps.
export const SUIT_CASH: i32 = 40;
export const SUIT_TO_WINNER: i32 = 40;
export const SUIT_THROUGH_TOP: i32 = 20;
export const SUIT_TO_TENACE: i32 = 15;
export const SUIT_FORCE_OUT: i32 = 10;
export const SUIT_AWAY_FROM_HONOUR: i32 = -15;
export const SUIT_INTO_TOP: i32 = -5;
export const SUIT_LOWEST: i32 = 10;
export const SUIT_MIDDLE: i32 = -15;
export const SUIT_REPLY: i32 = -6;
export const SUIT_VOID_REPLY: i32 = -20;
export const SUIT_OWN_LENGTH: i32 = 0;
export const SUIT_PARTNER_LENGTH: i32 = 0;
export const SUIT_CRASH: i32 = -20;
export const SUIT_CASH_UNDER_SECOND: i32 = -10;
export const GIVE_RUFF: i32 = 60;
export const GIVE_RUFF_HIGH: i32 = -20;
export const SECOND_RUFFS: i32 = -10;
export const FOURTH_RUFFS: i32 = -20;
export const TRUMP_LEAD: i32 = 0;
export const TRUMP_MAJORITY: i32 = 3;
export const TRUMP_AGAINST_VOIDS: i32 = -30;
export const TOWARDS_OWN_RUFF: i32 = 15;
export const TOWARDS_PARTNERS_RUFF: i32 = 10;

// Leads at no trumps.
export const NT_CASH: i32 = 40;
export const NT_TO_WINNER: i32 = 40;
export const NT_THROUGH_TOP: i32 = 20;
export const NT_TO_TENACE: i32 = 15;
export const NT_FORCE_OUT: i32 = 15;
export const NT_AWAY_FROM_HONOUR: i32 = -15;
export const NT_INTO_TOP: i32 = -5;
export const NT_LOWEST: i32 = 10;
export const NT_MIDDLE: i32 = -15;
export const NT_REPLY: i32 = -6;
export const NT_VOID_REPLY: i32 = -15;
export const NT_OWN_LENGTH: i32 = 2;
export const NT_PARTNER_LENGTH: i32 = 2;
export const NT_CRASH: i32 = -20;
export const NT_CASH_UNDER_SECOND: i32 = -15;

// Discards.
export const DISCARD_LENGTH: i32 = 8;
export const DISCARD_RANK: i32 = -2;
export const DISCARD_WINNER: i32 = -15;
export const DISCARD_UNGUARD: i32 = -20;
export const DISCARD_STOPPER: i32 = -10;
export const DISCARD_LONG_CARD: i32 = -5;
export const DISCARD_TOWARDS_RUFF: i32 = 10;
export const DISCARD_LAST_LINK: i32 = -10;
export const DISCARD_HIGH: i32 = -60;
