format: 1
name: Weak two-bids
description: 2♦, 2♥ and 2♠ show a good six-card suit and less than an opening bid. 2NT asks, and new suits force.
topic: Openings
choice: 2♦, 2♥ and 2♠
replaces: [strong-twos]

rules:
  - id: weak-two
    description: Weak two-bid.
    auction: start
    call: 2x
    when:
      - x.rank >= 2, seat <= 3, hcp 5-11, x = 6, second <= 4
      - x.honours >= 2 or not vulnerable and x.hcp >= 3
      - not vulnerable or x.hcp >= 4 or x.honours >= 3
      # Until partner has passed, a side major could be our best game.
      - seat = 3 or x.rank = 4 or spades <= 3
      - seat = 3 or x.rank = 3 or hearts <= 3
    kind: [weak-two, preempt]
    priority: second-choice

  - id: weak-two-game
    description: To play, whether to make or to preempt.
    auction: 2M@weak-two (any)
    call: 4M
    when: M >= 2 and M.points >= 17 or M >= 3 and M.points >= 15 or M >= 4 and M.points >= 8 or M >= 5
    forcing: sign-off
    priority: describe + 30

  - id: weak-two-new-suit
    description: A good suit of my own.
    auction: 2x@weak-two (P/X)
    call: cheapest y
    when: hcp >= 15, y >= 5, y.honours >= 2, y.major or y >= 6, not x.major or x <= 2
    forcing: round
    priority: describe + 20

  - id: weak-two-3nt
    description: To play.
    auction: 2x@weak-two (any)
    call: 3NT
    when: hcp >= 18, stopped, x <= 1 or not x.major and unbid_suits_held
    forcing: sign-off
    priority: describe + 15

  - id: weak-two-ask
    description: Asks for a side ace or king.
    auction: 2x@weak-two (P/X)
    call: 2NT
    when: hcp >= 15 and x >= 2 or x.major and x >= 3 and hcp >= 13 and x.points >= 14
    forcing: round
    alert: true
    kind: weak-two-ask
    priority: describe + 10

  - id: weak-two-raise
    description: Raises the preempt, and does not invite.
    auction: 2x@weak-two (any)
    call: 3x
    when: x >= 3, hcp <= 15, not balanced or x >= 4 or hcp >= 6 and not shape.flat and not me.passed_hand
    forcing: sign-off
    priority: describe

  - id: weak-two-feature
    description: A maximum, with a high card in {y}.
    auction: ... 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3y
    when: hcp >= 8, y.hcp >= 3 or y.tops = 1 and y >= 3 and hcp >= 9, y.tops >= 1
    forcing: round
    alert: true
    priority: answer + 20

  - id: weak-two-maximum
    description: A maximum with no side feature.
    auction: ... 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3NT
    when: hcp >= 9, x.tops >= 2
    priority: answer + 15

  - id: weak-two-minimum
    description: A minimum.
    auction: ... 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3x
    priority: answer + 10

  - id: weak-two-support
    description: Support for partner's suit.
    auction: ... 2x (P/X) ?y:weak-two-new-suit (P/X)
    call: cheapest y
    when: y >= 3 or y = 2 and y.tops >= 1
    priority: answer + 20

  - id: weak-two-solid
    description: A solid suit, and no support.
    auction: ... 2x (P/X) ?y:weak-two-new-suit (P/X)
    call: 3NT
    when: x.tops = 3
    priority: answer + 15

  - id: weak-two-no-support
    description: No support for partner's suit.
    auction: ... 2x (P/X) ?y:weak-two-new-suit (P/X)
    call: cheapest x
    priority: answer + 10
