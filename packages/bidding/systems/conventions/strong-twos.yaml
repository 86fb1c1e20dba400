format: 1
name: Strong two-bids
description: 2♦, 2♥ and 2♠ show eight playing tricks and force for a round. 2NT is the weak reply.
topic: Openings
choice: 2♦, 2♥ and 2♠
also_called: [acol-twos]
replaces: [weak-twos]
conflicts: [benjamin]

rules:
  - id: open-fourth-seat-two
    enabled: false

  - id: strong-twos.opening
    description: "Strong two-bid: eight playing tricks."
    auction: start
    call: 2x
    when:
      - x.rank >= 2, hcp >= 16, tricks >= 8, not balanced
      - x >= 6 or x = 5 and second = 5 and hcp >= 18, x >= longest, x.honours >= 3
    forcing: round
    kind: strong-two
    priority: lesser-choice + 35

  - id: strong-twos.raise
    description: Support, and an ace.
    auction: 2x@strong-two (any)
    call: 3x
    when: x >= 3 or x = 2 and x.tops >= 1, aces >= 1, x.points >= 6
    forcing: game
    agrees: x
    priority: first-choice + 30

  - id: strong-twos.game-raise
    description: Support and some values, but no ace.
    auction: 2M@strong-two (any)
    call: 4M
    when: M >= 3, M.points >= 6
    priority: first-choice + 25

  - id: strong-twos.positive
    description: Positive response with a good suit.
    auction: 2x@strong-two (any)
    call: cheapest y
    when: hcp >= 8, y >= 5, y.honours >= 2, not y.theirs, y.level <= 3
    forcing: game
    priority: first-choice + 20

  - id: strong-twos.notrump
    description: Positive response, with no suit to show.
    auction: 2x@strong-two (P/X)
    call: 3NT
    when: hcp 9-12, semi_balanced
    priority: first-choice + 15

  - id: strong-twos.negative
    description: A weak hand, or one with nothing to show yet.
    auction: 2x@strong-two (P/X)
    call: 2NT
    forcing: round
    alert: true
    kind: negative-reply
    priority: first-choice + 10

  - id: strong-twos.game
    description: Game in my own hand.
    auction: 2M@strong-two (P/X) 2NT@negative-reply (P/X)
    call: 4M
    when: M >= 6, tricks >= 10
    priority: describe + 45

  - id: strong-twos.second-suit
    description: A second suit.
    auction: 2x@strong-two (P/X) 2NT@negative-reply (P/X)
    call: 3y
    when: y >= 5 or y = 4 and x = 6 and y.tops >= 2
    forcing: round
    priority: describe + 40

  - id: strong-twos.rebid
    description: "No more than I promised: raise with a trick."
    auction: 2x@strong-two (P/X) 2NT@negative-reply (P/X)
    call: 3x
    forcing: invitational
    kind: strong-two-rebid
    priority: describe + 35

  - id: strong-twos.raise-with-a-trick
    description: A trick or so.
    auction: ... 3M@strong-two-rebid (any)
    call: 4M
    when: M >= 1, hand.quick_tricks >= 1 or hcp >= 6 or M >= 3 and shortest <= 1
    priority: describe + 30
