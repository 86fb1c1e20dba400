format: 1
game: bridge
name: Terms
description: Conditions that the other files share.

conditions:
  stopped:
    - not spades.theirs or spades.stopper
    - not hearts.theirs or hearts.stopper
    - not diamonds.theirs or diamonds.stopper
    - not clubs.theirs or clubs.stopper
  unbid_suits_held:
    - not spades.unbid or spades.stopper or spades >= 4
    - not hearts.unbid or hearts.stopper or hearts >= 4
    - not diamonds.unbid or diamonds.stopper or diamonds >= 4
    - not clubs.unbid or clubs.stopper or clubs >= 4
  short_in_their_suits:
    - not spades.theirs or spades <= 2
    - not hearts.theirs or hearts <= 2
    - not diamonds.theirs or diamonds <= 2
    - not clubs.theirs or clubs <= 2
  support_for_unbid_suits:
    - not spades.unbid or spades >= 3
    - not hearts.unbid or hearts >= 3
    - not diamonds.unbid or diamonds >= 3
    - not clubs.unbid or clubs >= 3
  semi_balanced: shortest >= 2, longest <= 6
  four_card_major: spades >= 4 or hearts >= 4
  major_fit: spades + partner.spades >= 8 or hearts + partner.hearts >= 8
  # These speak of the rule's own suit, x or M.
  fit_in_x: x + partner.x >= 8 or x >= 6 and x + partner.x.low >= 8 or x >= 7 and x.honours >= 3
  fit_in_M:
    - any:
        - M + partner.M >= 8
        - M >= 4 and M + partner.M.low >= 8
        - M >= 7 and M.honours >= 2
        - M >= 6 and M.honours >= 4
  we_have_bid: me.actions + partner.actions >= 1
  below_our_game: their_bid or not game_bid or artificial_bid
