format: 1
name: Opening bids
description: Notrump with a balanced hand, and otherwise the longest suit.

conditions:
  opening_values:
    - any:
        - hcp >= 13
        - hcp = 12 and texture >= 0
        - hcp = 11 and longest >= 5 and texture >= 1
        # The rule of 20.
        - hcp >= 11 and hcp + longest + second >= 20
        - hcp >= 10 and second >= 5
        - hcp >= 10 and longest >= 6 and second >= 4
        - light_opening
    # In fourth seat, a light hand needs the spades to win the part-score.
    - seat <= 3 or hcp >= 12 or hcp + spades >= 15
    # With a weak notrump, a balanced hand below its range has no rebid.
    - card.notrump >= 14 or not balanced or hcp >= card.notrump or seat >= 3 and longest = 5

  light_opening:
    any:
      - seat = 3 and hcp >= 11
      - seat = 3 and hcp >= 10 and longest >= 5 and texture >= 0
      - seat = 4 and hcp >= 10 and hcp + spades >= 15

rules:
  - id: open-3nt
    description: Notrump opening.
    auction: start
    call: 3NT
    when: hcp 25-27, balanced
    kind: strong-notrump
    priority: describe

  - id: open-2nt
    description: Notrump opening.
    auction: start
    call: 2NT
    when: hcp >= card.two_notrump, hcp <= card.two_notrump.max, balanced
    kind: strong-notrump
    priority: lesser-choice + 30

  - id: open-1nt
    description: Notrump opening.
    auction: start
    call: 1NT
    when: hcp >= card.notrump, hcp <= card.notrump.max, balanced
    priority: lesser-choice + 30

  # Reached only when the card has no forcing opening.
  - id: openings.strongest-notrump
    description: Notrump opening.
    auction: start
    call: 2NT
    when: hcp > card.two_notrump.max, balanced
    kind: strong-notrump
    priority: lesser-choice + 20

  - id: open-fourth-seat-two
    description: A long suit and a minimum opening.
    auction: start
    call: 2x
    when: seat = 4, x.rank >= 2, x >= 6, hcp 10-13, second <= 3, x.honours >= 3
    priority: lesser-choice + 5

  - id: open-pass
    description: Not an opening bid.
    auction: start
    call: Pass
    priority: otherwise
