format: 1
name: Opening bids
description: Five-card majors, the better minor, and notrump with a balanced hand.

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

  - id: open-diamond
    description: Opening bid in the longer minor.
    auction: start
    call: 1D
    when:
      - hcp >= 10
      - opening_values
      - diamonds >= 3
      - diamonds > clubs or diamonds = clubs and diamonds >= 4
    priority: second-choice + 40

  - id: open-club
    description: Opening bid in the longer minor.
    auction: start
    call: 1C
    when: hcp >= 10, opening_values, clubs >= 3
    priority: second-choice + 30
