format: 1
name: Splinters
description: A double jump in a new suit raises partner to game, and shows a singleton or void in the suit bid.
topic: Slams
also_called: [splinter]

conditions:
  splinter.response: M >= 4, x <= 1, x.hcp <= 2 or x.ace, hcp 9-14, M.points >= 13

  splinter.by_opener: M >= 4, x <= 1, x.hcp <= 2 or x.ace, hcp >= 15, M.points >= 19

rules:
  - id: splinters.response
    description: "Splinter: a raise to game, short in {x}."
    auction: 1M (P/X)
    call: 4x
    when: x.rank < M.rank, splinter.response
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: slam + 15

  - id: splinters.spades
    description: "Splinter: a raise to game, short in {x}."
    auction: 1M (P/X)
    call: 3x
    when: x.rank > M.rank, splinter.response
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: slam + 15

  - id: splinters.their-suit
    description: "Splinter: a raise to game, short in {x}."
    auction: 1M (1x/2x)
    call: jump x
    when: x.theirs, x.rank < M.rank or x.level = 2, splinter.response
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: slam + 15

  - id: splinters.over-minor
    description: "Splinter: a raise to game, short in {x}."
    auction: 1m
    call: 3x
    when: x.rank > m.rank, m >= 5, x <= 1, hcp 12-15, not four_card_major
    forcing: game
    alert: true
    kind: splinter
    agrees: m
    priority: first-choice + 12

  - id: splinters.by-opener
    description: "Splinter: a raise to game, short in {x}."
    auction: 1y (any) 1M (any)
    call: 4x
    when: x.rank < M.rank, x.level <= 3, not x.ours, splinter.by_opener
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: first-choice + 35

  - id: splinters.spades-by-opener
    description: "Splinter: a raise to game, short in {x}."
    auction: 1y 1M
    call: 3x
    when: x.rank > M.rank, splinter.by_opener
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: first-choice + 35

  - id: splinters.after-two-hearts
    description: "Splinter: a raise to game, short in {m}."
    auction: 1S 2H
    call: 4m
    for: M
    when: M.rank = 3, hearts >= 4, m <= 1, hcp >= 12
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: first-choice + 35

  - id: splinters.after-two-over-one
    description: "Splinter: a raise to game, short in {om}."
    auction: 1M 2m 2M
    call: 4om
    when: M + partner.M >= 8, M >= 3, om <= 1, hcp 12-16
    forcing: game
    alert: true
    kind: splinter
    agrees: M
    priority: first-choice + 35

  - id: splinters.sign-off
    description: No slam interest opposite that shortness.
    auction: ... @splinter (any)
    call: 4M
    when: M.agreed
    priority: describe

  - id: splinters.notrump
    description: A lead in {x} is well stopped.
    auction: 1m 3x@splinter (P/X)
    call: 3NT
    when: x.stopper, x.wasted >= 2 or x >= 4
    priority: describe
