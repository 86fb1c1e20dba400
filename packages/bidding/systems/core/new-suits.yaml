format: 1
name: New-suit responses
description: Longest suit first, four-card suits up the line, and strong jump shifts.

conditions:
  response.long_suit_values:
    any:
      - hcp >= 11
      - hcp = 10 and y >= 6
      - hcp = 10 and y.major
      - hcp = 10 and x.major and x >= 3

  response.short_suit_values: hcp >= 11

  # With only one bid to spend, a four-card major at the one level comes first.
  response.no_major_to_show:
    - hcp >= 12 or spades <= 3 or x.rank = 4
    - hcp >= 12 or hearts <= 3 or x.major

rules:
  - id: jump-shift
    description: Strong jump shift, with slam in mind.
    auction: 1x
    call: jump y
    when:
      - not me.passed_hand
      - points >= 18
      - hcp >= 16
      - y >= 5
      - y.honours >= 3
      - y.tops >= 2
      - second <= 3 or x = 4
      - y >= longest
    forcing: game
    priority: first-choice + 10

  - id: one-over-one-long
    description: A new suit.
    auction: 1x
    call: 1M
    when: hcp >= 6 or hcp = 5 and M >= 6, M >= 5, M >= longest or hcp <= 11
    forcing: round
    priority: describe + 10

  - id: two-over-one-long
    description: A new suit at the two level, which promises another bid.
    auction: 1x
    call: 2y
    when: y.level = 2, y >= 5, response.long_suit_values, response.no_major_to_show, not me.passed_hand
    forcing: round
    priority: describe + 5

  - id: one-diamond-long
    description: A new suit.
    auction: 1C
    call: 1D
    when: hcp >= 6 or hcp = 5 and diamonds >= 6, diamonds >= 5
    forcing: round
    priority: describe + 4

  - id: one-diamond
    description: A new suit.
    auction: 1C
    call: 1D
    when:
      - hcp >= 6, diamonds >= 4
      - four_card_major or not balanced and clubs <= 4 or hcp 6-12 and clubs <= 4 or hcp >= 18
    forcing: round
    priority: describe + 2

  - id: one-over-one
    description: A new suit.
    auction: 1x
    call: 1M
    when: hcp >= 6, M >= 4
    forcing: round
    prefer: cheaper
    priority: describe

  - id: two-over-one
    description: A new suit at the two level, which promises another bid.
    auction: 1x
    call: 2m
    when: m.level = 2, m >= 4, response.short_suit_values, not me.passed_hand
    forcing: round
    prefer: [longer, cheaper]
    priority: lesser-choice + 10

  - id: two-over-one-passed
    description: A maximum pass.
    auction: 1x
    call: 2y
    when:
      - me.passed_hand, y.level = 2, hcp >= 10
      - y >= 6 or y >= 5 and y.major or y >= 4 and hcp >= 11 and not y.major
    priority: lesser-choice + 10
