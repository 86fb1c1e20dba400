format: 1
name: Opening bids
description: The longest suit first. Of two four-card suits, a major before a minor, and hearts before spades.

conditions:
  opening.game_in_hand:
    any:
      - hcp >= 23
      - hcp >= 19 and not balanced and tricks >= 10
      - hcp >= 21 and not balanced and tricks >= 9 and losers <= 3

rules:
  - id: open-major
    description: Opening bid.
    auction: start
    call: 1M
    when:
      - hcp >= 10, opening_values, M >= 5
      # A minimum cannot afford to reverse, so five of a major comes before six of a minor.
      - M >= longest or longest = 6 and hcp <= 13 and spades + hearts <= 7
    priority: lesser-choice

  # A minimum with a singleton heart would have no rebid after 1♠ and 2♥.
  - id: openings.four-card-major
    description: Opening bid.
    auction: start
    call: 1M
    when: hcp >= 10, opening_values, M = 4, longest = 4, hearts >= 2 or hcp >= 15
    prefer: cheaper
    priority: second-choice + 45

  - id: open-diamond
    description: Opening bid.
    auction: start
    call: 1D
    when: hcp >= 10, opening_values, diamonds >= 4, diamonds >= clubs
    priority: second-choice + 40

  - id: open-club
    description: Opening bid.
    auction: start
    call: 1C
    when: hcp >= 10, opening_values, clubs >= 4
    priority: second-choice + 30
