format: 1
name: After the strongest opening
description: The later rounds that the strong 2♣ and Benjamin's 2♦ share.

rules:
  - id: strong-2c-rebid-2nt
    description: Too strong to open 2NT.
    auction: ... @strong-opening (P/X) @waiting (P/X)
    call: 2NT
    when:
      - hcp <= 24
      - hcp > card.two_notrump.max
      - balanced or semi_balanced and spades <= 4 and hearts <= 4
    kind: strong-notrump
    priority: answer + 20

  - id: strong-2c-rebid-3nt
    description: Too strong to rebid 2NT.
    auction: ... @strong-opening (P/X) @waiting (P/X)
    call: 3NT
    when: hcp >= 25, balanced
    kind: strong-notrump
    priority: answer + 18

  - id: strong-2c-jump
    description: A solid suit, which sets trumps.
    auction: ... @strong-opening (P/X) @waiting (P/X)
    call: jump M
    when: M.level = 2, M >= 7, M.tops = 3, tricks >= 10
    forcing: game
    agrees: M
    priority: answer + 16

  - id: strong-2c-rebid-suit
    description: My real suit.
    auction: ... @strong-opening (P/X) @waiting (P/X)
    call: cheapest x
    when: x >= 5 or x = 4 and not balanced
    forcing: game
    priority: answer + 10

  - id: strong-2c-support
    description: Support, with some values.
    auction: ... @strong-opening (P/X) @waiting (P/X) 2M
    call: 3M
    when: M >= 3, M.points >= 7
    forcing: game
    priority: first-choice + 30

  - id: strong-2c-weak-raise
    description: Support, with little else.
    auction: ... @strong-opening (P/X) @waiting (P/X) 2M
    call: 4M
    when: M >= 3
    priority: first-choice + 20

  - id: strong-2c-second-suit
    description: Natural.
    auction: ... @strong-opening (P/X) @waiting (P/X) 2x/3x
    call: cheapest y
    when: y >= 5, hcp >= 4, y.level <= 3, not major_fit
    forcing: game
    priority: first-choice + 10

  - id: strong-2c-nothing
    description: No support, and no suit to show.
    auction: ... @strong-opening (P/X) @waiting (P/X) 2M
    call: 2NT
    forcing: round
    priority: first-choice

  - id: strong-2c-shows-suit
    description: My real suit.
    auction: ... @strong-opening (P/X) @positive
    call: cheapest y
    when: y >= 5, not y.ours, not major_fit, y.level <= 3
    forcing: game
    priority: first-choice + 30

  - id: strong-rebids.weak-double
    description: A very weak hand.
    auction: ... @strong-opening (bid)
    call: X
    when: hcp <= 3
    alert: true
    priority: describe

  - id: strong-rebids.waiting-pass
    description: Some values, and no suit to show.
    auction: ... @strong-opening (bid)
    call: Pass
    forcing: game
    priority: lesser-choice + 40

  - id: strong-rebids.overcalled-suit
    description: My real suit.
    auction: ... @strong-opening (bid) P/X (any)
    call: cheapest x
    when: not x.theirs, x >= 5, x.level <= 3 or x >= 6 and x.level <= 5 or x.major and x.level = 4
    priority: first-choice + 30

  - id: strong-rebids.overcalled-notrump
    description: Balanced, with their suit stopped.
    auction: ... @strong-opening (bid) P/X (any)
    call: cheapest NT
    when: stopped, semi_balanced, notrump.level <= 3
    priority: first-choice + 20

  - id: strong-rebids.overcalled-double
    description: No long suit, so happy to defend.
    auction: ... @strong-opening (bid) P (any)
    call: X
    kind: penalty
    priority: first-choice + 10
