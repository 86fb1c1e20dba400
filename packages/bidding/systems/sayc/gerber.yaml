format: 1
game: bridge
name: Gerber
description: Directly over 1NT or 2NT, 4♣ asks for aces, and 5♣ then asks for kings.

rules:
  - id: gerber
    description: "Gerber: asks for aces."
    auction: ... 1NT/2NT
    call: 4C
    when:
      - partner.bid.notrump
      - not partner.alerted
      - not partner.misbid
      - longest >= 6
      - points + partner.hcp >= 33
      - me.actions >= 1 or spades <= 4 and hearts <= 4
    forcing: round
    alert: true
    priority: 410

  - id: gerber-none
    description: No aces, or all four.
    auction: ... 4C:gerber (P/X)
    call: 4D
    when: aces = 0 or aces = 4
    alert: true
    priority: 490

  - id: gerber-one
    description: One ace.
    auction: ... 4C:gerber (P/X)
    call: 4H
    when: aces = 1
    alert: true
    priority: 490

  - id: gerber-two
    description: Two aces.
    auction: ... 4C:gerber (P/X)
    call: 4S
    when: aces = 2
    alert: true
    priority: 490

  - id: gerber-three
    description: Three aces.
    auction: ... 4C:gerber (P/X)
    call: 4NT
    when: aces = 3
    alert: true
    priority: 490

  - id: gerber-kings
    description: "We hold all the aces: asks for kings."
    auction: ... 4C:gerber (P/X) bid (P/X)
    call: 5C
    when: aces + partner.steps = 4, points + partner.hcp >= 36
    forcing: round
    alert: true
    priority: 486

  - id: gerber-slam
    description: At most one ace is missing.
    auction: ... 4C:gerber (P/X) bid (P/X)
    call: 6x
    when: x >= 6, aces + partner.steps >= 3
    forcing: sign-off
    priority: 484

  - id: gerber-sign-off
    description: Two aces are missing.
    auction: ... 4C:gerber (P/X) bid (P/X)
    call: 4NT
    forcing: sign-off
    priority: 480

  - id: gerber-kings-none
    description: No kings, or all four.
    auction: ... 5C:gerber-kings (P/X)
    call: 5D
    when: kings = 0 or kings = 4
    alert: true
    priority: 490

  - id: gerber-kings-one
    description: One king.
    auction: ... 5C:gerber-kings (P/X)
    call: 5H
    when: kings = 1
    alert: true
    priority: 490

  - id: gerber-kings-two
    description: Two kings.
    auction: ... 5C:gerber-kings (P/X)
    call: 5S
    when: kings = 2
    alert: true
    priority: 490

  - id: gerber-kings-three
    description: Three kings.
    auction: ... 5C:gerber-kings (P/X)
    call: 5NT
    when: kings = 3
    alert: true
    priority: 490

  - id: gerber-grand
    description: All the aces and kings.
    auction: ... 5C:gerber-kings (P/X) bid (P/X)
    call: 7NT
    when: kings + partner.steps >= 4
    forcing: sign-off
    priority: 486

  - id: gerber-small-slam
    description: A king is missing.
    auction: ... 5C:gerber-kings (P/X) bid (P/X)
    call: 6NT
    forcing: sign-off
    priority: 480
