format: 1
name: Benjamin twos
description: 2♦ is the strongest opening, and 2♣ shows eight playing tricks in any suit. 2♥ and 2♠ stay weak.
topic: Openings
choice: The strongest opening
also_called: [benji]
replaces: [strong-two-clubs]
conflicts: [strong-twos]
includes: [strong-rebids]

rules:
  - id: benjamin.two-diamonds
    description: "Strong and artificial: too good for 2NT, or game in hand."
    auction: start
    call: 2D
    when: opening.game_in_hand
    forcing: round
    alert: true
    kind: strong-opening
    priority: lesser-choice + 40

  - id: benjamin.two-clubs
    description: Eight playing tricks, with a strong suit.
    auction: start
    call: 2C
    for: x
    when:
      - hcp >= 16
      - tricks >= 8
      - not balanced
      - x >= 6 or x = 5 and second = 5 and hcp >= 18
      - x.honours >= 3
    forcing: round
    alert: true
    kind: benjamin
    priority: lesser-choice + 35

  - id: benjamin.positive
    description: Positive response with a good suit.
    auction: 2D@strong-opening (any)
    call: cheapest x
    when:
      - hcp >= 8
      - x >= 5
      - x.tops >= 2 or x.honours >= 3
      - not x.theirs
      - x.level <= 3
      - x.rank != 3 or x.level = 3
    forcing: game
    kind: positive
    priority: answer + 20

  - id: benjamin.positive-hearts
    description: Positive response with a good suit.
    auction: 2D@strong-opening (P/X)
    call: 3H
    when: hcp >= 8, hearts >= 5, hearts.tops >= 2
    forcing: game
    kind: positive
    priority: answer + 18

  - id: benjamin.positive-notrump
    description: Positive response.
    auction: 2D@strong-opening (P/X)
    call: 2NT
    when: hcp >= 8, balanced
    forcing: game
    kind: positive
    priority: answer + 15

  - id: benjamin.waiting
    description: Waiting, and says nothing about hearts.
    auction: 2D@strong-opening (P/X)
    call: 2H
    forcing: round
    alert: true
    kind: waiting
    priority: answer + 10

  - id: benjamin.own-major
    description: Positive response with a good suit.
    auction: 2C@benjamin (any)
    call: cheapest M
    when: hcp >= 8, M >= 5, M.tops >= 2, not M.theirs, M.level <= 3
    forcing: game
    priority: answer + 15

  - id: benjamin.relay
    description: Asks for the suit.
    auction: 2C@benjamin (P/X)
    call: 2D
    forcing: round
    alert: true
    priority: answer + 10

  - id: benjamin.suit
    description: "My suit: raise with a trick or two."
    auction: [2C@benjamin (P/X) 2D (any), 2C@benjamin (bid) P/X (any)]
    call: cheapest x
    when: x >= 5, not x.theirs, x.level <= 3 or x >= 6 and x.level = 4
    forcing: invitational
    kind: benjamin-suit
    priority: answer + 10

  - id: benjamin.suit-over-positive
    description: My suit.
    auction: 2C@benjamin (any) 2H/2S/3H/3S
    call: cheapest x
    when: x >= 6, not major_fit, x.unbid
    forcing: game
    priority: first-choice + 30

  - id: benjamin.game
    description: Support, and a trick or two.
    auction: ... ?M@benjamin-suit (any)
    call: 4M
    when: M >= 2, hand.quick_tricks >= 1 and hcp >= 4 or M.points >= 6
    priority: describe + 30
