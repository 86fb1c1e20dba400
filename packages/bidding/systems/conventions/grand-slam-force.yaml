format: 1
name: Grand slam force
description: With trumps agreed, a jump to 5NT asks for seven with two of the top three trump honours.
topic: Slams

rules:
  - id: grand-slam-force
    description: "Grand slam force: bid seven with two of the top three trumps."
    auction: ... 1x/2x/3x/4x
    call: 5NT
    when:
      - not partner.misbid, not partner.balanced, not partner.alerted
      - partner.bid.x, x + partner.x >= 9, x.tops = 1
      - x.points + partner.x.points >= 36, aces = 4 or aces = 3 and shortest = 0
    forcing: round
    alert: true
    kind: [grand-slam-force, slam-try]
    agrees: x
    priority: slam + 10

  - id: grand-slam-force.by-a-person
    description: "Grand slam force: bid seven with two of the top three trumps."
    call: 5NT
    for: x
    when: x.agreed, notrump.level = 4, not partner.balanced
    reading: true
    forcing: round
    alert: true
    kind: [grand-slam-force, slam-try]
    agrees: x
    priority: slam + 5

  - id: grand-slam-force-seven
    description: Two of the top three trumps.
    auction: ... 5NT@grand-slam-force (P/X)
    call: 7x
    when: x.agreed, x.tops >= 2
    forcing: sign-off
    priority: answer + 30

  - id: grand-slam-force-six
    description: Fewer than two of the top three trumps.
    auction: ... 5NT@grand-slam-force (P/X)
    call: 6x
    when: x.agreed
    forcing: sign-off
    priority: answer + 20
