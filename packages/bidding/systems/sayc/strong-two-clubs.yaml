format: 1
game: bridge
name: Strong 2♣
description: The one forcing opening. 2♦ waits, and other responses are natural and positive.

rules:
  - id: strong-2c
    description: "Strong and artificial: 22 or more points, or nine tricks."
    auction: start
    call: 2C
    when: hcp >= 22 or hcp >= 20 and tricks >= 9 and losers <= 3 and not balanced and second <= 4
    forcing: round
    alert: true
    priority: 290

  - id: strong-2c-positive
    description: Positive response with a good suit.
    auction: 2C:strong-2c (any)
    call: cheapest x
    when:
      - hcp >= 8 or hcp = 7 and x.tops >= 2
      - x >= 5
      - x.tops >= 2 or x.honours >= 3 or x.major and x.tops >= 1
      - not x.theirs
      - x.level <= 3
      - x.rank != 2 or x.level = 3
    forcing: game
    priority: 480

  - id: strong-2c-diamonds
    description: Positive response with a good suit.
    auction: 2C:strong-2c (P/X)
    call: 3D
    when: hcp >= 8, diamonds >= 5, diamonds.tops >= 2
    forcing: game
    priority: 478

  - id: strong-2c-notrump
    description: Positive response.
    auction: 2C:strong-2c (P/X)
    call: 2NT
    when: hcp >= 8, balanced
    forcing: game
    priority: 475

  - id: strong-2c-waiting
    description: Waiting, and says nothing about diamonds.
    auction: 2C:strong-2c (P/X)
    call: 2D
    forcing: round
    alert: true
    priority: 470

  - id: strong-2c-rebid-2nt
    description: Too strong to open 2NT.
    auction: 2C:strong-2c (P/X) 2D
    call: 2NT
    when: hcp 22-24, balanced or semi_balanced and spades <= 4 and hearts <= 4
    priority: 480

  - id: strong-2c-rebid-3nt
    description: Too strong to rebid 2NT.
    auction: 2C:strong-2c (P/X) 2D
    call: 3NT
    when: hcp >= 25, balanced
    priority: 478

  - id: strong-2c-jump
    description: A solid suit, which sets trumps.
    auction: 2C:strong-2c (P/X) 2D
    call: 3M
    when: M >= 7, M.tops = 3, tricks >= 10
    forcing: game
    priority: 476

  - id: strong-2c-rebid-suit
    description: My real suit.
    auction: 2C:strong-2c (P/X) 2D
    call: cheapest x
    when: x >= 5 or x = 4 and not balanced
    forcing: round
    priority: 470

  - id: strong-2c-support
    description: Support, with some values.
    auction: 2C:strong-2c 2D 2M
    call: 3M
    when: M >= 3, M.points >= 7
    forcing: game
    priority: 380

  - id: strong-2c-weak-raise
    description: Support, with little else.
    auction: 2C:strong-2c 2D 2M
    call: 4M
    when: M >= 3
    priority: 370

  - id: strong-2c-second-suit
    description: Natural.
    auction: 2C:strong-2c 2D 2x/3x
    call: cheapest y
    when: y >= 5, hcp >= 4, y.level <= 3
    forcing: game
    priority: 360

  - id: strong-2c-nothing
    description: No support, and no suit to show.
    auction: 2C:strong-2c 2D 2M
    call: 2NT
    forcing: round
    priority: 350

  - id: strong-2c-shows-suit
    description: My real suit.
    auction: 2C:strong-2c 2NT/2x/3x
    call: cheapest y
    when: y >= 5, not major_fit, y.level <= 3
    forcing: game
    priority: 380
