format: 1
game: bridge
name: Grand slam force
description: With trumps agreed, a jump to 5NT asks for seven with two of the top three trump honours.

rules:
  - id: grand-slam-force
    description: "Grand slam force: bid seven with two of the top three trumps."
    auction: ... 1x/2x/3x/4x
    call: 5NT
    when:
      - not partner.misbid
      - not partner.balanced
      - x + partner.x >= 9
      - partner.bid.x
      - not partner.alerted
      - x.tops = 1
      - x.points + partner.x.points >= 36
      - aces = 4 or aces = 3 and shortest = 0
    forcing: round
    alert: true
    priority: 410

  - id: grand-slam-force-seven
    description: Two of the top three trumps.
    auction: ... ?x 5NT:grand-slam-force
    call: 7x
    when: x.tops >= 2
    forcing: sign-off
    priority: 490

  - id: grand-slam-force-six
    description: Fewer than two of the top three trumps.
    auction: ... ?x 5NT:grand-slam-force
    call: 6x
    forcing: sign-off
    priority: 480
