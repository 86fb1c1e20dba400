format: 1
name: Support doubles
description: >-
  When the next player intervenes over responder's major, opener's double or redouble shows exactly three trumps.
topic: Competition

rules:
  # They apply while two of the major can still be bid, so a raise promises four.
  - id: support-doubles.double
    description: "Support double: exactly three {M}."
    auction: 1x (any) 1M (bid)
    call: X
    when: M.level = 2, M = 3, not notrump.standing or artificial_bid, partner.M = 4
    alert: true
    kind: [support, action]
    priority: first-choice + 22

  - id: support-doubles.redouble
    description: "Support redouble: exactly three {M}."
    auction: 1x (any) 1M (X)
    call: XX
    when: M = 3, partner.M = 4
    alert: true
    kind: support
    priority: first-choice + 22

  - id: support-doubles.five-trumps
    description: Five or more, and no interest in game.
    auction: ... 1M (any) @support (any)
    call: 2M
    when: M >= 5
    shares: true
    priority: compete + 9

  - id: support-doubles.four-trumps
    description: No better place to play.
    auction: ... 1M (bid) X@support
    call: 2M
    when: not stopped or notrump.level >= 2
    shares: true
    priority: pass + 15
