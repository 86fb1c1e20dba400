format: 1
name: Negative doubles
description: Responder's double of an overcall shows the unbid major, and is not for penalties.
topic: Competition

conditions:
  negative.values: hcp >= 6 and level = 1 or hcp >= 7 and level = 2 or hcp >= 10

rules:
  - id: trap-pass
    description: Waits for partner to reopen with a double.
    auction: 1x (1y/2y)
    call: Pass
    when:
      - card.negative_double
      - y.theirs
      - y >= 5
      - y.honours >= 2
      - hcp 8-14
      - y.honours >= 3 or y.hcp >= 5
      - not major_fit
    priority: describe + 33

  - id: negative-both-majors
    description: "Negative double: both majors."
    auction: [1C (1D), 1D (2C/3C), 1C (2D/3D)]
    call: X
    when:
      - card.negative_double, spades >= 4, hearts >= 4, negative.values, level = 1 or hcp >= 8
      - hcp <= 9 or spades = 4 and hearts = 4
    alert: true
    kind: negative
    priority: describe + 30

  - id: negative-spades
    description: "Negative double: four spades."
    auction: 1m (1H)
    call: X
    when: spades = 4, hcp >= 6
    alert: true
    kind: negative
    priority: describe + 30

  - id: negative-minors
    description: "Negative double: both minors."
    auction: [1H (1S/2S/3S), 1S (2H/3H)]
    call: X
    when: card.negative_double, longest <= 5, not major_fit, clubs >= 4, diamonds >= 4, hcp >= 7 + level
    alert: true
    kind: negative
    priority: describe + 18

  - id: negative-major
    description: "Negative double: an unbid major."
    auction: 1C/1D/1H/1S (1S/2C/2D/2H/2S/3C/3D/3H/3S/4C/4D/4H)
    call: X
    for: M
    when: card.negative_double, not artificial_bid, M.unbid, M >= 4, negative.values
    alert: true
    kind: negative
    priority: describe

  - id: negative-doubles.cards
    description: "Negative double: too good to pass, with no clear bid."
    auction: 1C/1D/1H/1S (3C/3D/3H/3S/4C/4D/4H/4S)
    call: X
    when: card.negative_double, not artificial_bid, hcp >= 12, not major_fit, longest <= 5
    alert: true
    kind: negative
    priority: lesser-choice + 30

  - id: negative-penalty-pass
    description: Turns the double into a penalty double.
    auction: ... X@negative
    call: Pass
    for: x
    when:
      - x.standing, not major_fit
      - any:
          - x >= 5 and x.honours >= 2
          - x = 4 and level = 2 and x.honours >= 3
          - level >= 3 and x >= 3 and x.trump_tricks >= 2
          - level >= 4 and balanced
    kind: penalty
    priority: first-choice + 40

  - id: negative-cue
    description: "Cue bid: enough for game."
    auction: ... X@negative
    call: cheapest x
    when:
      - x.theirs
      - x.level <= 3
      - hcp >= 18 or hcp >= 16 and level >= 2 and not major_fit
      - major_fit or not stopped
    forcing: game
    alert: true
    kind: asks-for-suit
    priority: first-choice + 32

  - id: negative-game
    description: A fit, and enough for game.
    auction: ... X@negative (any)
    call: game M
    when: M.unbid, partner.M.likely >= 4, M >= 4, M.points + partner.hcp >= 25
    priority: first-choice + 30

  - id: negative-jump
    description: A fit, with extra values.
    auction: ... X@negative (any)
    call: jump M
    when:
      - M.unbid, partner.M.likely >= 4, M >= 4, M.level <= 2
      - M.points >= 17 or M.points = 16 and hcp >= 15 or M.points = 16 and M.level = 1
    forcing: invitational
    priority: first-choice + 25

  - id: negative-fit
    description: Bids partner's major.
    auction: ... X@negative (any)
    call: cheapest M
    when: M.unbid, M >= 4, M.level <= 2 or M.level <= 4 and rho.passed or M.level = 3 and M.points >= 14
    prefer: [longer, cheaper]
    priority: first-choice + 20

  - id: negative-3nt
    description: Their suit stopped.
    auction: ... X@negative (any)
    call: 3NT
    when:
      - any:
          - hcp + partner.hcp.low >= 25
          - level = 3 and rho.passed and semi_balanced and spades <= 5 and hearts <= 5
      - stopped
    priority: first-choice + 15

  - id: negative-jump-rebid
    description: A good long suit, with extra values.
    auction: ... X@negative
    call: jump x
    when: me.bid.x, x >= 6, hcp >= 15, x.level <= 2
    forcing: invitational
    priority: first-choice + 10

  - id: negative-2nt
    description: Their suit stopped, with extra values.
    auction: ... X@negative
    call: 2NT
    when: notrump.level = 1, hcp >= 16, hcp >= 18 or card.notrump >= 14, stopped, semi_balanced
    forcing: invitational
    priority: first-choice + 8

  - id: negative-rebid-long
    description: A long suit.
    auction: ... X@negative
    call: cheapest x
    when: me.bid.x, x >= 6
    priority: first-choice + 5

  - id: negative-notrump
    description: Their suit stopped.
    auction: ... X@negative
    call: cheapest NT
    when:
      - notrump.level <= 3
      - stopped
      - semi_balanced
      - hcp <= 15 or card.notrump <= 13 and hcp <= 17
      - card.notrump >= 14 or hcp >= 15
    priority: first-choice

  - id: negative-second-suit
    description: A second suit.
    auction: 1x (bid) X@negative
    call: cheapest m
    when: m.unbid, m >= 4, m.rank < x.rank or partner.m >= 4 or hcp >= 16
    priority: describe + 45

  - id: negative-rebid
    description: The best bid available.
    auction: ... X@negative
    call: cheapest x
    when: me.bid.x, x >= 5
    priority: describe + 40

  - id: negative-three-cards
    description: The least bad suit.
    auction: ... X@negative
    call: cheapest x
    when: not x.theirs, x >= 3, x.major or me.bid.x
    prefer: [longer, cheaper]
    priority: describe + 35
