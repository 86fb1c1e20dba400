format: 1
name: Two over one
description: >-
  A new suit at the two level forces to game. Then shape comes before strength, and a jump to game is the weakest
  way there.

conditions:
  response.long_suit_values: hcp >= 12

  response.short_suit_values: hcp >= 13 or hcp = 12 and texture >= 0

rules:
  - id: two-over-one-long
    description: "Two over one: a new suit, and enough for game."
    forcing: game
    kind: two-over-one

  - id: two-over-one
    description: "Two over one: a new suit, and enough for game."
    forcing: game
    kind: two-over-one

  - id: major-strong-support
    description: "Two over one: a new suit, and enough for game."
    when: hcp >= 13 or hcp = 12 and M >= 3, m >= 3 or m.rank = 1 and diamonds <= 2, not me.passed_hand
    forcing: game
    kind: two-over-one

  - id: minor-other-minor
    when: hcp >= 13, om >= 3, not me.passed_hand, om.rank = 2

  - id: game-force.waiting-clubs
    description: "Two over one: a new suit, and enough for game."
    auction: 1D
    call: 2C
    when: hcp >= 13, clubs >= 2, not me.passed_hand
    forcing: game
    kind: two-over-one
    priority: otherwise + 90

  - id: minor-2nt
    when: hcp 11-12, not four_card_major, balanced or m.rank = 2 and clubs >= 5 and diamonds <= 3
    forcing: invitational

  - id: minor-3nt
    when: hcp 13-15, balanced, not four_card_major

  # The rebids of a system in which two over one can stop short of game.
  - id: two-over-one-game
    when: M.rank < x.rank, M >= 3, M.points 16-18, partner.passed_hand

  - id: two-over-one-raise
    enabled: false

  - id: two-over-one-3nt
    when: y.rank < x.rank, hcp 18-19, balanced, partner.passed_hand

  - id: two-over-one-second-suit
    enabled: false

  - id: two-over-one-jump
    when:
      - y.rank < x.rank
      - x >= 6
      - points >= 17
      - hcp >= 15
      - partner.passed_hand or x.tops = 3 and x.honours >= 4

  - id: two-over-one-reverse
    when: partner.passed_hand, y.rank < x.rank, z.rank > x.rank or z.level = 3, z >= 4, hcp >= 15, x >= 5

  - id: two-over-one-minor-strong
    enabled: false

  - id: two-over-one-minor-raise
    enabled: false

  - id: two-over-one-2nt
    enabled: false

  - id: two-over-one-rebid
    enabled: false

  - id: two-over-one-off-shape
    enabled: false

  - id: game-force.fast-raise
    description: Support, and a minimum.
    auction: 1S 2H@two-over-one
    call: 4H
    when: hearts >= 3, hearts.points <= 13
    priority: first-choice + 30

  - id: game-force.raise
    description: Support, and more than a minimum.
    auction: 1S 2H@two-over-one
    call: 3H
    when: hearts >= 3
    forcing: game
    priority: first-choice + 25

  - id: game-force.second-major
    description: A second suit, which promises no extra values.
    auction: 1x 2y@two-over-one
    call: 2M
    when: M >= 4, x >= 5 or not balanced or x.major
    forcing: game
    prefer: cheaper
    priority: first-choice + 1

  - id: game-force.long-minor-second
    description: A second suit, which promises no extra values.
    auction: 1x 2y@two-over-one
    call: cheapest m
    when: m >= 5 or m = 4 and m.level = 2 and x = 5
    forcing: game
    priority: first-choice

  - id: game-force.long-suit
    description: A long suit, with any strength.
    auction: 1x 2y@two-over-one
    call: 2x
    when: x >= 6 or x = 5 and not x.major and not balanced and y <= 3
    forcing: game
    priority: describe + 45

  - id: game-force.minor-raise
    description: Support.
    auction: 1x 2m@two-over-one
    call: 3m
    when: m >= 4 or m = 3 and shortest <= 1 and x.major and m.tops >= 1
    forcing: game
    priority: describe + 42

  - id: game-force.high-second-suit
    description: A second suit.
    auction: 1x 2y@two-over-one
    call: 3m
    when: m.level = 3, m >= 4, x >= 5, hcp >= 15 or shortest = 0
    forcing: game
    priority: describe + 40

  - id: game-force.notrump
    description: No fit, and no long suit.
    auction: 1x 2y@two-over-one
    call: 2NT
    forcing: game
    priority: describe + 30
