format: 1
name: Gerber
description: Directly over 1NT or 2NT, 4♣ asks for aces, and 5♣ then asks for kings.
topic: Slams

rules:
  - id: gerber
    description: "Gerber: asks for aces."
    auction: ... 1NT/2NT
    call: 4C
    when:
      - partner.bid.notrump
      - not partner.alerted
      - not partner.misbid
      - not fit.major_agreed
      - not game_force
      - longest >= 6, shortest >= 1, points + partner.hcp >= 33
      - me.actions >= 1 or spades <= 4 and hearts <= 4
    forcing: round
    alert: true
    kind: gerber
    priority: slam + 10

  - id: gerber.by-a-person
    description: "Gerber: asks for aces."
    auction: ... 1NT/2NT
    call: 4C
    when: partner.bid.notrump, not partner.alerted, not fit.major_agreed
    reading: true
    forcing: round
    alert: true
    kind: gerber
    priority: first-choice + 35

  - id: gerber-none
    description: No aces, or all four.
    auction: ... 4C@gerber (P/X)
    call: 4D
    when: aces = 0 or aces = 4
    alert: true
    priority: answer + 30

  - id: gerber-one
    description: One ace.
    auction: ... 4C@gerber (P/X)
    call: 4H
    when: aces = 1
    alert: true
    priority: answer + 30

  - id: gerber-two
    description: Two aces.
    auction: ... 4C@gerber (P/X)
    call: 4S
    when: aces = 2
    alert: true
    priority: answer + 30

  - id: gerber-three
    description: Three aces.
    auction: ... 4C@gerber (P/X)
    call: 4NT
    when: aces = 3
    alert: true
    priority: answer + 30

  - id: gerber-kings
    description: "We hold all the aces: asks for kings."
    auction: ... 4C@gerber (P/X) bid (P/X)
    call: 5C
    when: aces + partner.aces = 4, points + partner.hcp >= 36
    forcing: round
    alert: true
    priority: answer + 26

  - id: gerber-slam
    description: At most one ace is missing.
    auction: ... 4C@gerber (P/X) bid (P/X)
    call: 6x
    when: x >= 6, aces + partner.aces >= 3 or aces = 0 and partner.aces.likely = 4
    forcing: sign-off
    priority: answer + 24

  - id: gerber.notrump-slam
    description: At most one ace is missing.
    auction: ... 4C@gerber (P/X) bid (P/X)
    call: 6NT
    when: aces + partner.aces >= 3
    forcing: sign-off
    priority: answer + 23

  - id: gerber-sign-off
    description: Two aces are missing.
    auction: ... 4C@gerber (P/X) bid (P/X)
    call: 4NT
    forcing: sign-off
    priority: answer + 20

  - id: gerber.stay
    description: High enough.
    auction: ... 4C@gerber (P/X) 4NT (P/X)
    call: Pass
    to_play: true
    priority: answer + 20

  - id: gerber-kings-none
    description: No kings, or all four.
    auction: ... 5C:gerber-kings (P/X)
    call: 5D
    when: kings = 0 or kings = 4
    alert: true
    priority: answer + 30

  - id: gerber-kings-one
    description: One king.
    auction: ... 5C:gerber-kings (P/X)
    call: 5H
    when: kings = 1
    alert: true
    priority: answer + 30

  - id: gerber-kings-two
    description: Two kings.
    auction: ... 5C:gerber-kings (P/X)
    call: 5S
    when: kings = 2
    alert: true
    priority: answer + 30

  - id: gerber-kings-three
    description: Three kings.
    auction: ... 5C:gerber-kings (P/X)
    call: 5NT
    when: kings = 3
    alert: true
    priority: answer + 30

  - id: gerber-grand
    description: All the aces and kings.
    auction: ... 5C:gerber-kings (P/X) bid (P/X)
    call: 7NT
    when: kings + partner.kings >= 4
    forcing: sign-off
    priority: answer + 26

  - id: gerber-small-slam
    description: A king is missing.
    auction: ... 5C:gerber-kings (P/X) bid (P/X)
    call: 6NT
    forcing: sign-off
    priority: answer + 20
