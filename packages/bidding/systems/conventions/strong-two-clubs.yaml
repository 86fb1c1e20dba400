format: 1
name: Strong 2♣
description: 2♣ is the one forcing opening. 2♦ waits, and other responses are natural and positive.
topic: Openings
choice: The strongest opening
replaces: [benjamin]
includes: [strong-rebids]

rules:
  - id: strong-2c
    description: "Strong and artificial: too good for 2NT, or nearly game in hand."
    auction: start
    call: 2C
    when: opening.game_in_hand
    forcing: round
    alert: true
    kind: strong-opening
    priority: lesser-choice + 40

  - id: strong-2c-positive
    description: Positive response with a good suit.
    auction: 2C@strong-opening (any)
    call: cheapest x
    when:
      - hcp >= 8 or hcp = 7 and x.tops >= 2
      - x >= 5, x.tops >= 2 or x.honours >= 3 or x.major and x.tops >= 1
      - not x.theirs, x.level <= 3, x.rank != 2 or x.level = 3
    forcing: game
    kind: positive
    priority: answer + 20

  - id: strong-2c-diamonds
    description: Positive response with a good suit.
    auction: 2C@strong-opening (P/X)
    call: 3D
    when: hcp >= 8, diamonds >= 5, diamonds.tops >= 2
    forcing: game
    kind: positive
    priority: answer + 18

  - id: strong-2c-notrump
    description: Positive response.
    auction: 2C@strong-opening (P/X)
    call: 2NT
    when: hcp >= 8, balanced
    forcing: game
    kind: positive
    priority: answer + 15

  - id: strong-2c-waiting
    description: Waiting, and says nothing about diamonds.
    auction: 2C@strong-opening (P/X)
    call: 2D
    forcing: round
    alert: true
    kind: waiting
    priority: answer + 10
