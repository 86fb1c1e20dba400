format: 1
name: When a pass is not allowed
description: "General principles: the least misleading bid, when partner has forced and nothing else fits."

rules:
  - id: forced-after-double
    description: Takes an unexpected double of a low contract for takeout.
    call: cheapest x
    when:
      - partner.doubled
      - partner.misbid
      - rho.passed
      - level <= 2
      - not notrump.standing
      - not x.theirs
      - x >= 3
    prefer: [longer, cheaper]
    priority: pass + 1

  - id: forced-return
    description: Returns to the agreed suit.
    call: cheapest x
    when: forced, artificial_bid, x.agreed or x.ours and me.x + partner.x >= 8, x.level <= 6
    shares: true
    priority: last-resort + 9

  - id: forced-fit
    description: Shows the fit.
    call: cheapest x
    when:
      - forced, not x.theirs or partner.bid.x, x + partner.x >= 8, x.level <= 6
      - x.major or x.level != 4 or not stopped or notrump.level > 3 or shortest <= 1
    priority: last-resort + 8

  - id: forced-long-suit
    description: A long suit.
    call: cheapest x
    when:
      - forced
      - not x.theirs
      - x >= 6
      - x.level <= 5
      - x.major or x.level != 4 or notrump.level > 3 or x >= 7
    priority: last-resort + 7

  - id: forced-notrump
    description: The best bid available.
    call: cheapest NT
    when: forced, stopped, semi_balanced or notrump.level = 3, notrump.level <= 3
    priority: last-resort + 6

  - id: forced-preference
    description: Prefers this suit.
    call: cheapest x
    when: forced, partner.bid.x, x + partner.x >= 7, x.level <= 5
    priority: last-resort + 5

  - id: forced-suit
    description: The longest suit.
    call: cheapest x
    when: forced, not x.theirs, x >= 5 or x = 4 and x.level <= 3, x.level <= 5
    prefer: [longer, cheaper]
    priority: last-resort + 4

  - id: forced-any-notrump
    description: The best bid available.
    call: cheapest NT
    when: forced, notrump.level <= 3 or notrump.level = 6
    priority: last-resort + 3

  - id: forced-shared
    description: The best bid available.
    call: cheapest x
    when: forced, x.ours, x + partner.x >= 6, x.level <= 6
    shares: true
    priority: last-resort + 2

  - id: forced-bids.any-suit
    description: The best bid available.
    call: cheapest x
    when: forced, not x.theirs, x >= 4
    shares: true
    prefer: [longer, cheaper]
    priority: last-resort + 1

  - id: forced-last
    description: The best bid available.
    call: lowest
    when: forced
    priority: last-resort
