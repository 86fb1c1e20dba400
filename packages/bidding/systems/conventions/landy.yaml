format: 1
name: Landy
description: Over their 1NT, 2♣ shows both majors. Other suits are natural, and a double is for penalties.
topic: Competition
choice: Against their 1NT
replaces: [cappelletti, dont]
includes: [against-notrump]

rules:
  - id: landy.majors
    description: "Landy: both majors."
    auction: [(1NT), (1NT) P]
    call: 2C
    when: defence.both_majors
    forcing: round
    alert: true
    kind: majors
    priority: describe + 20

  - id: landy.long-clubs
    description: Natural overcall.
    auction: [(1NT), (1NT) P]
    call: 3C
    when: clubs >= 6, clubs.honours >= 3, hcp 9-15, clubs >= 7 or hcp >= 11
    priority: describe + 5

  - id: landy.equal-length
    description: Asks for the longer major.
    auction: ... 2C@majors (P/X)
    call: 2D
    when: spades = hearts, spades <= 3
    forcing: round
    alert: true
    priority: describe + 25

  - id: landy.longer-major
    description: The longer major.
    auction: ... 2D:landy.equal-length (P/X)
    call: 2M
    prefer: [longer, cheaper]
    priority: answer + 20

  - id: landy.strong-ask
    description: Bid game with more than a minimum.
    auction: ... 2C@majors (P/X)
    call: 2NT
    when: hcp >= 13, spades <= 3, hearts <= 3
    forcing: invitational
    priority: describe + 38
