format: 1
name: Fourth suit forcing
description: Responder's bid of the only unbid suit is artificial, and asks opener to describe further.
topic: Later rounds
also_called: [fourth-suit-forcing]

rules:
  - id: fourth-suit-spades
    description: Natural.
    auction: 1C 1D 1H
    call: 1S
    when: spades >= 4, hearts <= 3
    forcing: round
    priority: describe + 35

  - id: fourth-suit
    description: "Fourth suit forcing: says nothing about {x}."
    auction: 1C/1D/1H/1S bid bid
    call: cheapest x
    when:
      - x.unbid, our_suits = 3, not notrump.standing, not partner.alerted, x.level 2-3
      - fourth_suit_values
      # With a stopper and nothing more to learn, bid notrump instead.
      - any:
          - not x.stopper
          - hcp >= 17 and not game_force
          - spades >= 5 and me.bid.spades and me.spades <= 4
          - hearts >= 5 and me.bid.hearts and me.hearts <= 4
      # Once game is certain, a long suit or a fit can be shown naturally.
      - not game_force or longest <= 5
    forcing: round
    alert: true
    kind: fourth-suit
    priority: describe + 30

  - id: fourth-suit.jump-in-spades
    description: "Fourth suit forcing: says nothing about spades."
    auction: 1C 1D 1H
    call: 2S
    when: hcp >= 13, not spades.stopper, hearts <= 3, not me.passed_hand
    forcing: game
    alert: true
    kind: fourth-suit
    priority: describe + 30

  - id: fourth-suit-support
    description: Three-card support.
    auction: ... 1M/2M bid ?x@fourth-suit (P/X)
    call: cheapest M
    when: M >= 3, partner.bid.M, hcp <= 14 or M.level >= 3 or game_force
    priority: answer + 20

  - id: fourth-suit-jump-support
    description: Three-card support, with extra values.
    auction: ... 1M/2M bid ?x@fourth-suit (P/X)
    call: jump M
    when: M >= 3, partner.bid.M
    forcing: game
    priority: answer + 19

  - id: fourth-suit-notrump
    description: A stopper in {x}.
    auction: ... ?x@fourth-suit (P/X)
    call: cheapest NT
    when:
      - x.stopper
      - hcp <= 14 or notrump.level = 3
      - second <= 4
      - not x.major or x <= 3 or partner.x.high <= 3
    priority: answer + 15

  - id: fourth-suit.raise
    description: Four {M}.
    auction: ... 2M@fourth-suit (P/X)
    call: 3M
    when: M >= 4, partner.M.high >= 4
    forcing: game
    priority: answer + 14

  - id: fourth-suit-3nt
    description: A stopper in {x}, with extra values.
    auction: ... ?x@fourth-suit (P/X)
    call: 3NT
    when: x.stopper, hcp >= 15, second <= 4
    priority: answer + 13

  - id: fourth-suit-extra-length
    description: Extra length.
    auction: ... bid@fourth-suit (P/X)
    call: cheapest x
    when: me.bid.x, x >= 5, x > me.x, x.level <= 3 or x >= 6
    prefer: [longer, cheaper]
    priority: answer + 12

  - id: fourth-suit.preference
    description: Some support, and no stopper.
    auction: ... bid@fourth-suit (P/X)
    call: cheapest x
    when: partner.bid.x, x >= 3 or x = 2 and x.tops >= 1, x.level <= 3
    priority: answer + 11

  - id: fourth-suit-waiting
    description: No support and no stopper.
    auction: ... bid@fourth-suit (P/X)
    call: cheapest x
    when: me.bid.x
    prefer: cheaper
    priority: answer + 10
