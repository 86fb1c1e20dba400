format: 1
name: Smolen
description: >-
  When Stayman finds no major, responder with five and four jumps in the shorter one, so that opener plays the hand.
topic: Over notrump
requires: [stayman]

rules:
  - id: smolen.jump
    description: "Smolen: four {M} and five or more {oM}."
    auction: [... 2C@stayman (P/X) 2D (P/X), ... 3C@stayman (P/X) 3D (P/X)]
    call: 3M
    when: M = 4, oM >= 5, points + partner.hcp >= 25 or game_force
    forcing: game
    alert: true
    kind: smolen
    priority: first-choice + 5

  - id: smolen.slam-interest
    description: Three spades, and a good hand.
    auction: ... 3H@smolen (P/X)
    call: 3S
    when: spades >= 3, spades.points >= me.hcp.max
    forcing: game
    priority: answer + 22

  - id: smolen.fit
    description: Three-card support.
    auction: ... 3M@smolen (any)
    call: 4oM
    when: oM >= 3
    priority: answer + 20

  - id: smolen.no-fit
    description: Only two {oM}.
    auction: ... 3M@smolen (P/X)
    call: 3NT
    priority: answer + 10
