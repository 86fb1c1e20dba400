format: 1
name: Responses to 1♥ and 1♠
description: Raises and notrump bids.

rules:
  - id: major-preemptive-raise
    description: Preemptive raise.
    auction: 1M (any)
    call: 4M
    when:
      - M + partner.M >= 10 or M >= 5
      - hcp 3-9
      - shortest <= 1 or not balanced or not vulnerable and hcp <= 7
    priority: describe + 45

  # Too much shape to invite, and too few high cards to suggest a slam.
  - id: major-responses.shapely-game
    description: A raise to game on shape.
    auction: 1M
    call: 4M
    when: M >= 4, M.points >= 13, hcp <= 9 or me.passed_hand
    priority: describe + 44

  - id: major-limit-raise
    description: Limit raise.
    auction: 1M
    call: 3M
    when: M + partner.M >= 8, M.points 11-12, hcp >= 7, not me.passed_hand
    forcing: invitational
    priority: describe + 40

  - id: major-responses.passed-limit-raise
    description: Limit raise.
    auction: 1M
    call: 3M
    when: M + partner.M >= 8, passed_limit_raise, hcp >= 7
    forcing: invitational
    priority: describe + 40

  - id: major-raise
    description: Single raise.
    auction: 1M
    call: 2M
    when: M + partner.M >= 8, M.points 6-10, hcp 5-10
    priority: describe + 35

  - id: major-3nt
    description: Offers a choice of games.
    auction: 1M
    call: 3NT
    when: hcp 15-17, balanced, M = 2, M.rank = 4 or spades <= 3
    priority: describe + 20

  - id: major-responses.notrump-game
    description: Balanced, with no support.
    auction: 1M
    call: 2NT
    when: hcp 13-15, balanced, M = 2, not me.passed_hand
    forcing: game
    priority: lesser-choice + 20

  - id: major-1nt
    description: No support, and too weak for a new suit at the two level.
    auction: 1M
    call: 1NT
    when: hcp 6-10, M + partner.M <= 7
    priority: second-choice

  - id: major-strong-support
    description: A new suit at the two level, which promises another bid.
    auction: 1M
    call: 2m
    when: hcp >= 10, m >= 3, not me.passed_hand
    forcing: round
    prefer: [longer, cheaper]
    priority: otherwise + 90

  - id: major-responses.strong-game
    description: A raise to game, with no side suit to bid.
    auction: 1M
    call: 4M
    when: M >= 4, hcp >= 10
    priority: otherwise + 85

  # The last two catch the hands that a convention has left without their usual bid.
  - id: major-responses.full-raise
    description: Single raise.
    auction: 1M
    call: 2M
    when: M + partner.M >= 8, hcp 5-11
    priority: otherwise + 50

  - id: major-responses.full-notrump
    description: No support, and too weak for a new suit at the two level.
    auction: 1M
    call: 1NT
    when: hcp 6-12
    priority: otherwise + 40

  - id: response-pass
    description: Too weak to respond.
    auction: 1x
    call: Pass
    when: hcp <= 5
    priority: otherwise
