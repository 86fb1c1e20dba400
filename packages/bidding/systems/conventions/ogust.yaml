format: 1
name: Ogust
description: 2NT over a weak two asks how good the hand and the suit are, in place of a feature.
topic: Openings
requires: [weak-twos]

conditions:
  ogust.good_hand: hcp >= 8

  ogust.good_suit: x.tops >= 2

rules:
  - id: weak-two-ask
    description: "Ogust: asks about the hand and the suit."

  - id: weak-two-feature
    enabled: false

  - id: weak-two-maximum
    enabled: false

  - id: weak-two-minimum
    enabled: false

  - id: ogust.solid
    description: The ace, king and queen of {x}.
    auction: 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3NT
    when: x.tops = 3
    alert: true
    kind: ogust
    priority: answer + 20

  - id: ogust.good-good
    description: A good hand and a good suit.
    auction: 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3S
    when: ogust.good_hand, ogust.good_suit
    alert: true
    kind: ogust
    priority: answer + 16

  - id: ogust.good-bad
    description: A good hand and a poor suit.
    auction: 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3H
    when: ogust.good_hand
    alert: true
    kind: ogust
    priority: answer + 14

  - id: ogust.bad-good
    description: A minimum with a good suit.
    auction: 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3D
    when: ogust.good_suit
    alert: true
    kind: [ogust, ogust-good-suit]
    priority: answer + 12

  - id: ogust.bad-bad
    description: A minimum with a poor suit.
    auction: 2x (P/X) 2NT@weak-two-ask (P/X)
    call: 3C
    alert: true
    kind: ogust
    priority: answer + 10

  - id: ogust.major-game
    description: To play.
    auction: 2M (P/X) 2NT (P/X) @ogust (any)
    call: 4M
    when: M >= 2, partner.hcp >= 8 or M.points >= 17
    forcing: sign-off
    priority: describe + 40

  # With a good suit opposite and the missing honour here, the diamonds will run.
  - id: ogust.notrump-game
    description: To play.
    auction: 2D (P/X) 2NT (P/X) @ogust (any)
    call: 3NT
    when: stopped, partner.hcp >= 8 or hcp >= 18
    forcing: sign-off
    priority: describe + 35

  - id: ogust.running-suit
    description: To play.
    auction: 2D (P/X) 2NT (P/X) 3D@ogust-good-suit (P/X)
    call: 3NT
    when: diamonds >= 3, diamonds.tops >= 1, unbid_suits_held
    forcing: sign-off
    priority: describe + 35

  - id: ogust.stay-in-notrump
    description: Content to play here.
    auction: 2x (P/X) 2NT (P/X) 3NT@ogust (P/X)
    call: Pass
    to_play: true
    priority: describe + 30

  - id: ogust.stay
    description: Content to play here.
    auction: 2x (P/X) 2NT (P/X) 3x@ogust (P/X)
    call: Pass
    to_play: true
    priority: describe + 25

  - id: ogust.sign-off
    description: To play.
    auction: 2x (P/X) 2NT (P/X) @ogust (P/X)
    call: cheapest x
    forcing: sign-off
    priority: describe + 20
