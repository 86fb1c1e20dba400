format: 1
game: bridge
name: Fourth suit forcing
description: Responder's bid of the only unbid suit is artificial, and asks opener to describe further.

conditions:
  fourth_suit_values: hcp >= 12 or hcp = 11 and not x.stopper, not me.passed_hand, not major_fit, not game_force

rules:
  - id: fourth-suit-spades
    description: Natural.
    auction: 1C 1D 1H
    call: 1S
    when: spades >= 4, hearts <= 3
    forcing: round
    priority: 335

  - id: fourth-suit
    description: "Fourth suit forcing: says nothing about {x}."
    auction: 1C/1D/1H/1S bid bid
    call: cheapest x
    when:
      - x.unbid
      - our_suits = 3
      - not notrump.standing
      - x.level 2-3
      - fourth_suit_values
      - not x.stopper or hcp >= 17 or spades >= 5 and me.bid.spades or hearts >= 5 and me.bid.hearts
    forcing: round
    alert: true
    priority: 330

  - id: fourth-suit-support
    description: Three-card support.
    auction: ... 1M/2M bid ?x:fourth-suit
    call: cheapest M
    when: M >= 3, partner.bid.M, hcp <= 14 or M.level >= 3
    priority: 480

  - id: fourth-suit-jump-support
    description: Three-card support, with extra values.
    auction: ... 1M/2M bid ?x:fourth-suit
    call: jump M
    when: M >= 3, partner.bid.M
    forcing: game
    priority: 479

  - id: fourth-suit-notrump
    description: A stopper in {x}.
    auction: ... ?x:fourth-suit
    call: cheapest NT
    when: x.stopper, hcp <= 14 or notrump.level = 3, second <= 4
    priority: 475

  - id: fourth-suit-3nt
    description: A stopper in {x}, with extra values.
    auction: ... ?x:fourth-suit
    call: 3NT
    when: x.stopper, hcp >= 15, second <= 4
    priority: 474

  - id: fourth-suit-extra-length
    description: Extra length.
    auction: ... bid:fourth-suit
    call: cheapest x
    when: me.bid.x, x >= 5, x > me.x
    prefer: [longer, cheaper]
    priority: 472

  - id: fourth-suit-waiting
    description: No support and no stopper.
    auction: ... bid:fourth-suit
    call: cheapest x
    when: me.bid.x
    prefer: [longer, cheaper]
    priority: 470
