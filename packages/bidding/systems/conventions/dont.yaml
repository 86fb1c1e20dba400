format: 1
name: DONT
description: Over their 1NT, a double shows any long suit, and a suit shows that one and a higher one. 2♠ is natural.
topic: Competition
choice: Against their 1NT
replaces: [cappelletti, landy]
includes: [against-notrump]

conditions:
  dont.two_suits:
    - x >= 4, y >= 4, x + y >= 9, y.rank > x.rank, defence.values
    - x.hcp + y.hcp >= 6, hcp >= 10 or x + y >= 10 or not vulnerable

rules:
  - id: dont.majors
    description: "DONT: both majors."
    auction: [(1NT), (1NT) P]
    call: 2H
    when: defence.both_majors
    alert: true
    kind: majors
    priority: describe + 22

  - id: dont.spades
    description: Natural, and weaker than a double.
    auction: [(1NT), (1NT) P]
    call: 2S
    when: spades >= 6, spades.honours >= 2, hcp 6-11
    kind: overcall
    priority: describe + 20

  - id: dont.one-suit
    description: "DONT: a long suit."
    auction: [(1NT), (1NT) P]
    call: X
    for: x
    when: defence.one_suit and second <= 4 or x >= 6 and hcp >= 16
    forcing: round
    alert: true
    kind: one-suiter
    priority: describe + 18

  - id: dont.two-suits
    description: "DONT: {x} and a higher suit."
    auction: [(1NT), (1NT) P]
    call: 2x
    for: y
    when: not x.major, dont.two_suits
    alert: true
    prefer: cheaper
    kind: dont
    priority: describe + 15

  - id: dont.raise
    description: Raises, to take away their room.
    auction: ... 2m@dont (any)
    call: 3m
    when: m >= 5, m.points >= 8
    priority: describe + 35

  - id: dont.pass
    description: Content to play here.
    auction: ... 2m@dont (P/X)
    call: Pass
    when: m >= 3
    to_play: true
    priority: describe + 30

  - id: dont.other-suit
    description: "Asks for the other suit: pass if this is it."
    auction: ... 2m@dont (P/X)
    call: step 1
    alert: true
    kind: asks-which
    priority: describe + 20

  - id: dont.show-other-suit
    description: My other suit.
    auction: ... 2m@dont (P/X) @asks-which (P/X)
    call: 2M
    when: M >= 4
    priority: answer + 10

  - id: dont.stay
    description: Content to play here.
    auction: [... 2m@dont (X) P, ... 2H@majors (X) P]
    call: Pass
    to_play: true
    priority: describe + 20
