format: 1
name: Finding a part-score
description: "General principles: without the values for game, stop low in the best fit."

conditions:
  better_than_standing:
    - not spades.standing or x + partner.x.likely >= spades + partner.spades.likely
    - not hearts.standing or x + partner.x.likely >= hearts + partner.hearts.likely
    - not diamonds.standing or x + partner.x.likely >= diamonds + partner.diamonds.likely
    - not clubs.standing or x + partner.x.likely >= clubs + partner.clubs.likely

  free_to_correct: our_bid, not game_bid, not x.standing, not x.theirs

rules:
  - id: support-major
    description: Shows the fit.
    call: cheapest M
    when:
      - our_bid, not game_bid, partner.actions >= 1, M + partner.M >= 8, me.M + partner.M <= 7
      - M.level <= 2 and hcp >= 6 or not M.standing and M.level <= 3
    priority: compete + 8

  - id: part-score-contracts.back-to-major
    description: Returns to the agreed suit.
    call: cheapest M
    when: our_bid, not game_bid, M.agreed, not M.standing, M.level <= 4
    priority: compete + 7

  - id: rebid-own-suit
    description: A long suit, to play.
    call: cheapest x
    when:
      - free_to_correct, not major_fit, x >= 6, better_than_standing
      - x > me.x or not notrump.standing and x.level <= 2
      # Opposite a strong hand, a new suit at the three level would be forcing.
      - x.level <= 2 or x.ours or partner.hcp <= 12
      - any:
          - x.level <= 2
          - x.level = 3 and x >= 7
          - x.level = 3 and not notrump.standing and x.points + partner.x.points.likely >= 24
          - x.level = 3 and invited and shortest <= 1
    priority: part-score + 5

  - id: preference
    description: Prefers this suit.
    call: cheapest x
    when:
      - free_to_correct, not notrump.standing, not major_fit or x.major, partner.bid.x
      - x + partner.x >= 7 or x + partner.x.likely >= 7 and x >= 2
      - better_than_standing
      - x.level = level or x.level <= 2 or x + partner.x >= 8 and not fit_in_last_suit and x.level = 3
    priority: part-score + 2

  - id: second-suit
    description: "A second suit: choose one."
    call: cheapest x
    when:
      - free_to_correct, x.unbid, not major_fit, x >= 5, partner.actions >= 1, not balanced
      - any:
          - x.level = 1 and hcp >= 6
          - x.level = 2 and notrump.standing and me.actions >= 1
          - x.level = 3 and notrump.standing and invited and second >= 5 and me.actions >= 1 and not x.major
    priority: part-score + 1

  - id: part-score-contracts.third-suit
    description: Three suits, and a void in partner's.
    auction: 1D 1H 1S 1NT
    call: 2C
    when: clubs >= 4, diamonds >= 5, hcp <= 16
    priority: describe

  - id: pass
    description: Nothing to show at this point.
    call: Pass
    priority: pass
