format: 1
name: Limit bids
description: Raises and notrump responses are natural and limited. A new suit at the two level promises no second bid.

conditions:
  response.long_suit_values: hcp >= 10 or hcp = 9 and y.honours >= 2

  response.short_suit_values: hcp >= 10 or hcp = 9 and texture >= 1

rules:
  - id: two-over-one-long
    description: A new suit at the two level.

  - id: two-over-one
    description: A new suit at the two level.

  - id: major-strong-support
    description: A new suit at the two level.

  - id: major-limit-raise
    when: M >= 4, M.points 11-12 or hcp = 10 and M.points = 10, hcp >= 8, not me.passed_hand

  - id: major-raise
    when: M >= 4, M.points 6-10, hcp 6-9 or hcp = 5 and shortest <= 1

  - id: major-1nt
    when: hcp 6-9, M <= 3

  - id: major-responses.full-raise
    when: M >= 4, hcp 6-9

  - id: major-3nt
    description: Balanced, with enough for game.
    when: hcp 13-15, balanced, M <= 3, longest = 4, hearts <= 3, spades <= 3
    priority: lesser-choice + 45

  - id: major-responses.notrump-game
    description: Balanced, and inviting game.
    when: hcp 10-12, balanced, M <= 3, longest = 4
    forcing: invitational

  - id: minor-1nt
    when: hcp 6-9, not four_card_major

  - id: minor-raise
    when: m >= 4, hcp 6-9, not four_card_major

  - id: minor-limit-raise
    when: m >= 4, hcp 10-12, not four_card_major

  - id: minor-2nt
    when: hcp 10-12, balanced, not four_card_major, m <= 4
    forcing: invitational

  - id: minor-3nt
    when: hcp 13-15, balanced, not four_card_major

  - id: two-over-one-game
    when: M.rank < x.rank, M >= 3, M.points 15-19

  - id: two-over-one-raise
    description: Support, and a minimum.
    when: M.rank < x.rank, M >= 3, M.points <= 14
    forcing: none

  - id: two-over-one-3nt
    enabled: false

  - id: two-over-one-2nt
    description: Balanced, and too strong to open 1NT.
    when: y.rank < x.rank, hcp 15-19, balanced or longest = 4
    forcing: game
    priority: first-choice + 10

  - id: limit-bids.jump-shift
    description: "Jump shift: a second suit, and enough for game."
    auction: 1x 2y
    call: jump z
    when: y.rank < x.rank, z.rank < x.rank, z.level = 2, z >= 4, hcp >= 16
    forcing: game
    priority: first-choice + 7

  - id: two-over-one-second-suit
    when: y.rank < x.rank, z.rank < x.rank, z >= 4, hcp <= 15
    forcing: none

  - id: two-over-one-reverse
    when: y.rank < x.rank, z.rank > x.rank or z.level = 3, z >= 4, x >= 5, hcp >= 15, points >= 16

  - id: two-over-one-minor-strong
    when: m.rank < x.rank, m >= 4, m.points >= 18, not balanced

  - id: two-over-one-minor-raise
    when: m.rank < x.rank, m >= 4, m.points <= 17, not x.major or x <= 5
    forcing: none

  - id: two-over-one-rebid
    when: y.rank < x.rank, x >= 5, hcp <= 15
    forcing: none

  - id: two-over-one-off-shape
    description: Extra values, and no other bid.
    when: y.rank < x.rank, hcp >= 15
