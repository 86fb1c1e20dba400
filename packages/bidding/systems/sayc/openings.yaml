format: 1
game: bridge
name: Opening bids
description: Five-card majors, the better minor, and notrump with a balanced hand.

conditions:
  # The rule of 20: high cards plus the two longest suits.
  opening_values:
    - any:
        - hcp >= 13
        - hcp = 12 and texture >= 0
        - hcp = 11 and longest >= 5 and texture >= 1
        - hcp >= 11 and hcp + longest + second >= 20
        - hcp >= 10 and second >= 5
        - hcp >= 10 and longest >= 6 and second >= 4
        - light_opening
    - seat <= 3 or hcp >= 12 or hcp + spades >= 15
  # A little lighter in third seat. In fourth seat, the rule of 15: high cards plus spades.
  light_opening:
    - any:
        - seat = 3 and hcp >= 11
        - seat = 3 and hcp >= 10 and longest >= 5 and texture >= 0
        - seat = 4 and hcp >= 10 and hcp + spades >= 15

rules:
  - id: open-3nt
    description: Notrump opening.
    auction: start
    call: 3NT
    when: hcp 25-27, balanced
    priority: 300

  - id: open-2nt
    description: Notrump opening.
    auction: start
    call: 2NT
    when: hcp 20-21, balanced
    priority: 280

  - id: open-1nt
    description: Notrump opening.
    auction: start
    call: 1NT
    when: hcp 15-17, balanced
    priority: 280

  - id: open-major
    description: Opening bid.
    auction: start
    call: 1M
    when: hcp 10-21, opening_values, M >= 5, M >= longest or longest = 6 and hcp <= 13 and spades + hearts <= 7
    priority: 250

  - id: open-fourth-seat-two
    description: A long suit and a minimum opening.
    auction: start
    call: 2x
    when: seat = 4, x.rank >= 2, x >= 6, hcp 10-13, second <= 3, x.honours >= 3
    priority: 255

  - id: open-diamond
    description: Opening bid in the longer minor.
    auction: start
    call: 1D
    when: hcp 10-21, opening_values, diamonds >= 3, diamonds > clubs or diamonds = clubs and diamonds >= 4
    priority: 240

  - id: open-club
    description: Opening bid in the longer minor.
    auction: start
    call: 1C
    when: hcp 10-21, opening_values, clubs >= 3
    priority: 230

  - id: open-pass
    description: Not an opening bid.
    auction: start
    call: Pass
    priority: 100
