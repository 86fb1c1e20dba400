format: 1
name: Cappelletti
description: >-
  Over their 1NT, 2♣ shows any long suit, 2♦ both majors, and 2♥ or 2♠ that major and a minor. A double is for
  penalties.
topic: Competition
choice: Against their 1NT
also_called: [hamilton, pottage]
replaces: [landy, dont]
includes: [against-notrump]

rules:
  - id: cappelletti.majors
    description: "Cappelletti: both majors."
    auction: [(1NT), (1NT) P]
    call: 2D
    when: defence.both_majors
    forcing: round
    alert: true
    kind: majors
    priority: describe + 20

  - id: cappelletti.major-and-minor
    description: "Cappelletti: {M} and a minor."
    auction: [(1NT), (1NT) P]
    call: 2M
    when:
      - M = 5, clubs >= 4 or diamonds >= 4, defence.values, M.honours >= 2
      - points >= 11, second = 5 or shortest <= 1 or hcp >= 12
    alert: true
    kind: cappelletti-major
    priority: describe + 15

  - id: cappelletti.one-suit
    description: "Cappelletti: a long suit."
    auction: [(1NT), (1NT) P]
    call: 2C
    for: x
    when: defence.one_suit
    alert: true
    kind: one-suiter
    priority: describe + 12

  - id: cappelletti.long-clubs
    description: Long clubs of my own.
    auction: ... 2C@one-suiter (P/X)
    call: Pass
    when: clubs >= 6, clubs.honours >= 2
    to_play: true
    priority: describe + 25

  - id: cappelletti.game
    description: To play.
    auction: ... 2M@cappelletti-major (any)
    call: 4M
    when: M >= 3, M.points >= 15 or M >= 4 and M.points >= 13
    priority: describe + 45

  - id: cappelletti.raise
    description: "A fit: bid game with more than a minimum."
    auction: ... 2M@cappelletti-major (any)
    call: 3M
    when: M >= 3, M.points >= 11 or M >= 4 and M.points >= 9
    forcing: invitational
    priority: describe + 40

  - id: cappelletti.ask
    description: Asks for the minor.
    auction: ... 2M@cappelletti-major (P/X)
    call: 2NT
    when: M <= 1, clubs >= 3, diamonds >= 3
    forcing: round
    alert: true
    priority: describe + 30

  - id: cappelletti.pass
    description: Content to play here.
    auction: ... 2M@cappelletti-major (P/X)
    call: Pass
    to_play: true
    priority: describe + 20

  - id: cappelletti.minor
    description: The minor.
    auction: ... 2NT:cappelletti.ask (P/X)
    call: 3m
    when: m >= 4
    forcing: sign-off
    priority: answer + 20

  - id: cappelletti.stay
    description: Content to play here.
    auction: ... 2M@cappelletti-major (X) P
    call: Pass
    to_play: true
    priority: describe + 20
