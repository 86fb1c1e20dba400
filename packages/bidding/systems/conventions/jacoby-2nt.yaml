format: 1
name: Jacoby 2NT
description: 2NT over a major is a raise to game, and asks opener for a short suit.
topic: Over a suit

rules:
  - id: jacoby-2nt
    description: "Jacoby 2NT: a strong raise, which asks for a short suit."
    auction: 1M
    call: 2NT
    when: M >= 4, M.points >= 13, hcp >= 10, not me.passed_hand
    forcing: game
    alert: true
    agrees: M
    priority: slam + 10

  - id: jacoby-second-suit
    description: A good second suit.
    auction: 1M 2NT:jacoby-2nt (P/X)
    call: 4x
    when: x >= 5, x.tops >= 2, x.rank < M.rank
    forcing: game
    priority: answer + 25

  - id: jacoby-shortness
    description: A singleton or void in {x}.
    auction: 1M 2NT:jacoby-2nt (P/X)
    call: 3x
    when: x <= 1
    forcing: game
    alert: true
    priority: answer + 20

  - id: jacoby-maximum
    description: A maximum with no short suit.
    auction: 1M 2NT:jacoby-2nt (P/X)
    call: 3M
    when: points >= 18
    forcing: game
    priority: answer + 15

  - id: jacoby-medium
    description: Extra values with no short suit.
    auction: 1M 2NT:jacoby-2nt (P/X)
    call: 3NT
    when: points >= 15
    forcing: round
    alert: true
    priority: answer + 12

  - id: jacoby-minimum
    description: A minimum with no short suit.
    auction: 1M 2NT:jacoby-2nt (P/X)
    call: 4M
    priority: answer + 10
