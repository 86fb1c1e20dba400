format: 1
name: Terms
description: Conditions that the other files share.

conditions:
  # Every suit that the opponents have shown is stopped.
  stopped:
    - not spades.theirs or spades.stopper
    - not hearts.theirs or hearts.stopper
    - not diamonds.theirs or diamonds.stopper
    - not clubs.theirs or clubs.stopper

  notrump.stopped_between_us:
    - not spades.theirs or spades.stopper or partner.spades.stopper
    - not hearts.theirs or hearts.stopper or partner.hearts.stopper
    - not diamonds.theirs or diamonds.stopper or partner.diamonds.stopper
    - not clubs.theirs or clubs.stopper or partner.clubs.stopper

  unbid_suits_held:
    - not spades.unbid or spades.stopper or spades >= 4 or partner.spades.stopper
    - not hearts.unbid or hearts.stopper or hearts >= 4 or partner.hearts.stopper
    - not diamonds.unbid or diamonds.stopper or diamonds >= 4 or partner.diamonds.stopper
    - not clubs.unbid or clubs.stopper or clubs >= 4 or partner.clubs.stopper

  short_in_their_suits:
    - not spades.theirs or spades <= 2
    - not hearts.theirs or hearts <= 2
    - not diamonds.theirs or diamonds <= 2
    - not clubs.theirs or clubs <= 2

  shape.singleton_in_their_suit:
    any:
      - spades.theirs and spades <= 1
      - hearts.theirs and hearts <= 1
      - diamonds.theirs and diamonds <= 1
      - clubs.theirs and clubs <= 1

  support_for_unbid_suits:
    - not spades.unbid or spades >= 3
    - not hearts.unbid or hearts >= 3
    - not diamonds.unbid or diamonds >= 3
    - not clubs.unbid or clubs >= 3

  shape.four_in_unbid_suits:
    - not spades.unbid or spades >= 4
    - not hearts.unbid or hearts >= 4
    - not diamonds.unbid or diamonds >= 4
    - not clubs.unbid or clubs >= 4

  takeout_shape: short_in_their_suits, support_for_unbid_suits

  semi_balanced: shortest >= 2, longest <= 6

  # 4-3-3-3: nothing to ruff, and no suit to set up.
  shape.flat: shortest = 3

  four_card_major: spades >= 4 or hearts >= 4

  major_fit: spades + partner.spades >= 8 or hearts + partner.hearts >= 8

  fit.major_agreed: spades.agreed or hearts.agreed

  fit_in_x: x + partner.x >= 8 or x >= 6 and x + partner.x.low >= 8 or x >= 7 and x.honours >= 3

  fit_in_M:
    any:
      - M + partner.M >= 8
      - M >= 3 and M + partner.M.low >= 8
      # A suit that plays well opposite a singleton.
      - M >= 7 and M.honours >= 2
      - M >= 6 and M.honours >= 4
      - M >= 6 and M.honours >= 3 and shortest <= 1 and partner.bid.notrump

  we_have_bid: me.actions + partner.actions >= 1

  below_our_game: their_bid or not game_bid or artificial_bid

  two_suited_values: hcp >= 8 or hcp >= 6 and not vulnerable and texture >= 0

  fourth_suit_values: hcp >= 12 or hcp = 11 and not x.stopper, not me.passed_hand, not major_fit

  minor_support: m + partner.m.low >= 8 or m >= 4 and m.rank = 2

  passed_limit_raise: me.passed_hand, M.points >= 11

  # The strongest opening: too good for 2NT, or within a trick of game.
  opening.game_in_hand:
    any:
      - balanced and hcp > card.two_notrump.max
      - not balanced and hcp >= 22
      - hcp >= 20 and tricks >= 9 and losers <= 3 and not balanced and second <= 4

  # A weak notrump is often doubled, and then every suit is needed as a place to run.
  notrump.conventions_apply: not doubled or partner.hcp >= 14
