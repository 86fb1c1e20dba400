format: 1
game: bridge
name: Responses to 1♥ and 1♠
description: Raises, the non-forcing 1NT and 3NT.

conditions:
  passed_limit_raise: me.passed_hand, M.points >= 11

rules:
  - id: major-preemptive-raise
    description: Preemptive raise.
    auction: 1M (any)
    call: 4M
    when: M >= 5, hcp 3-9, shortest <= 1 or not balanced or not vulnerable and hcp <= 7
    priority: 345

  - id: major-limit-raise
    description: "Limit raise: 10–12 points with distribution."
    auction: 1M
    call: 3M
    when: M >= 3, M.points >= 10, M.points 11-12 or M.points >= 11 and hcp <= 10 or passed_limit_raise, hcp 6-12
    forcing: invitational
    priority: 340

  - id: major-raise
    description: "Single raise: 6–10 points with distribution."
    auction: 1M
    call: 2M
    when: M >= 3, M.points 6-10, hcp 5-10
    priority: 335

  - id: major-3nt
    description: Offers a choice of games.
    auction: 1M
    call: 3NT
    when: hcp 15-17, balanced, M = 2, M.rank = 4 or spades <= 3
    priority: 320

  - id: major-1nt
    description: No support, and too weak for a new suit at the two level.
    auction: 1M
    call: 1NT
    when: hcp 6-10, M <= 2
    priority: 200

  - id: major-strong-support
    description: A new suit at the two level, which promises another bid.
    auction: 1M
    call: 2m
    when: hcp >= 10, m >= 3, not me.passed_hand
    forcing: round
    prefer: [longer, cheaper]
    priority: 190

  - id: response-pass
    description: Too weak to respond.
    auction: 1x
    call: Pass
    when: hcp <= 5
    priority: 100
