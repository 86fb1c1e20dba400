format: 1
game: bridge
name: Jacoby 2NT
description: A game-forcing raise of a major, which asks opener for a short suit.

rules:
  - id: jacoby-2nt
    description: "Jacoby 2NT: a strong raise, which asks for a short suit."
    auction: 1M
    call: 2NT
    when: M >= 4, M.points >= 13, hcp >= 11, not me.passed_hand
    forcing: game
    alert: true
    priority: 410

  - id: jacoby-second-suit
    description: A good second suit.
    auction: 1M 2NT:jacoby-2nt
    call: 4x
    when: x >= 5, x.tops >= 2, x.rank < M.rank
    forcing: game
    priority: 485

  - id: jacoby-shortness
    description: A singleton or void in {x}.
    auction: 1M 2NT:jacoby-2nt
    call: 3x
    when: x <= 1
    forcing: game
    alert: true
    priority: 480

  - id: jacoby-maximum
    description: A maximum with no short suit.
    auction: 1M 2NT:jacoby-2nt
    call: 3M
    when: points >= 18
    forcing: game
    priority: 475

  - id: jacoby-medium
    description: Extra values with no short suit.
    auction: 1M 2NT:jacoby-2nt
    call: 3NT
    when: points >= 15
    forcing: round
    alert: true
    priority: 472

  - id: jacoby-minimum
    description: A minimum with no short suit.
    auction: 1M 2NT:jacoby-2nt
    call: 4M
    priority: 470
