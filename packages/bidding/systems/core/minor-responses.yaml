format: 1
name: Responses to 1♣ and 1♦
description: Raises and notrump bids, all of which deny a four-card major.

rules:
  - id: minor-3nt
    description: No four-card major.
    auction: 1m
    call: 3NT
    when: hcp 16-17, balanced, not four_card_major
    priority: lesser-choice + 40

  - id: minor-2nt
    description: No four-card major.
    auction: 1m
    call: 2NT
    when: hcp 13-15, balanced, not four_card_major, not me.passed_hand
    forcing: game
    priority: lesser-choice + 40

  - id: minor-limit-raise
    description: Limit raise, with no four-card major.
    auction: 1m
    call: 3m
    when: minor_support, points >= 11, hcp 10-12, not four_card_major
    forcing: invitational
    priority: lesser-choice + 30

  - id: minor-responses.passed-notrump
    description: No four-card major.
    auction: 1m
    call: 2NT
    when: me.passed_hand, hcp 11-12, balanced, not four_card_major
    forcing: invitational
    priority: lesser-choice + 25

  - id: minor-raise
    description: Single raise, with no four-card major.
    auction: 1m
    call: 2m
    when: minor_support, hcp 6-10, m >= 5 or not balanced or not unbid_suits_held, not four_card_major
    priority: second-choice + 20

  - id: minor-1nt
    description: No four-card major.
    auction: 1m
    call: 1NT
    when: hcp 6-10, not four_card_major
    priority: second-choice

  - id: minor-other-minor
    description: A waiting bid, with no four-card major.
    auction: 1m
    call: cheapest om
    when: hcp >= 11, om >= 3 or hcp >= 13 and om = 2
    forcing: round
    priority: otherwise + 90

  - id: minor-game-raise
    description: Long support, and enough for game.
    auction: 1m
    call: 5m
    when: hcp >= 13, m >= 6
    priority: otherwise + 80

  - id: minor-responses.full-notrump
    description: No four-card major.
    auction: 1m
    call: 1NT
    when: hcp 6-12
    priority: otherwise + 40
