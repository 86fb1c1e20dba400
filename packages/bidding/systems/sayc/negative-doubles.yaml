format: 1
game: bridge
name: Negative doubles
description: Through 2♠, responder's double of an overcall shows the unbid major, and opener reopens in case partner wanted to penalise.

rules:
  - id: negative-both-majors
    description: "Negative double: both majors."
    auction:
      - 1C (1D)
      - 1D (2C)
      - 1C (2D)
    call: X
    when: spades >= 4, hearts >= 4, hcp >= 6, level = 1 or hcp >= 8, hcp <= 9 or spades = 4 and hearts = 4
    alert: true
    priority: 330

  - id: trap-pass
    description: Nothing to say for now.
    auction: 1x (1y/2y)
    call: Pass
    when: y.theirs, y >= 5, y.honours >= 2, hcp 8-14, y.honours >= 3 or y.hcp >= 5, not major_fit
    priority: 333

  - id: negative-spades
    description: "Negative double: four spades."
    auction: 1m (1H)
    call: X
    when: spades = 4, hcp >= 6
    alert: true
    priority: 330

  - id: negative-major
    description: "Negative double: an unbid major."
    auction: 1C/1D/1H/1S (1S/2C/2D/2H/2S)
    call: X
    for: M
    when: not artificial_bid, M.unbid, M >= 4, hcp >= 6, level = 1 or hcp >= 7
    alert: true
    priority: 300

  - id: negative-minors
    description: "Negative double: both minors."
    auction:
      - 1H (1S/2S)
      - 1S (2H)
    call: X
    when: longest <= 5, not major_fit, clubs >= 4, diamonds >= 4, hcp >= 8, level = 1 or hcp >= 9
    alert: true
    priority: 318

  - id: negative-penalty-pass
    description: Turns the double into a penalty double.
    auction: ... X:negative*
    call: Pass
    for: x
    when: x.standing, x >= 5 or x = 4 and level = 2 and x.honours >= 3, x.honours >= 2, not major_fit
    priority: 390

  - id: negative-game
    description: A fit, and enough for game.
    auction: ... X:negative* (any)
    call: game M
    when: M.unbid, partner.M.likely >= 4, M >= 4, M.points + partner.hcp >= 25
    priority: 380

  - id: negative-jump
    description: A fit, with extra values.
    auction: ... X:negative* (any)
    call: jump M
    when:
      - M.unbid
      - partner.M.likely >= 4
      - M >= 4
      - M.level <= 2
      - M.points >= 17 or M.points >= 16 and hcp >= 15 or M.level = 1 and M.points >= 16
    forcing: invitational
    priority: 375

  - id: negative-fit
    description: Bids partner's major.
    auction: ... X:negative* (any)
    call: cheapest M
    when: M.unbid, M >= 4, M.level <= 2 or M.level = 3 and rho.passed or M.level = 3 and M.points >= 14
    prefer: [longer, cheaper]
    priority: 370

  - id: negative-3nt
    description: Their suit stopped, and enough for game.
    auction: ... X:negative* (any)
    call: 3NT
    when: hcp + partner.hcp >= 25, stopped
    priority: 365

  - id: negative-cue
    description: "Cue bid: enough for game."
    auction: ... X:negative*
    call: cheapest x
    when: x.theirs, hcp >= 18, major_fit or not stopped
    forcing: game
    alert: true
    priority: 382

  - id: negative-2nt
    description: Their suit stopped, with extra values.
    auction: ... X:negative*
    call: 2NT
    when: notrump.level = 1, hcp >= 16, stopped, semi_balanced
    forcing: invitational
    priority: 358

  - id: negative-jump-rebid
    description: A good long suit, with extra values.
    auction: ... X:negative*
    call: jump x
    when: me.bid.x, x >= 6, hcp >= 15, x.level <= 2
    forcing: invitational
    priority: 360

  - id: negative-rebid-long
    description: A long suit.
    auction: ... X:negative*
    call: cheapest x
    when: me.bid.x, x >= 6
    priority: 355

  - id: negative-notrump
    description: Their suit stopped.
    auction: ... X:negative*
    call: cheapest NT
    when: stopped, semi_balanced, hcp <= 15
    priority: 350

  - id: negative-second-suit
    description: A second suit.
    auction: 1x (bid) X:negative*
    call: cheapest m
    when: m.unbid, m >= 4, m.rank < x.rank or partner.m >= 4 or hcp >= 16
    priority: 345

  - id: negative-rebid
    description: The best bid available.
    auction: ... X:negative*
    call: cheapest x
    when: me.bid.x, x >= 5
    priority: 340

  - id: negative-three-cards
    description: The least bad suit.
    auction: ... X:negative*
    call: cheapest x
    when: not x.theirs, x >= 3, x.major or me.bid.x
    prefer: [longer, cheaper]
    priority: 335

  - id: takeout-reopening
    description: Reopening double, for takeout.
    auction:
      - 1x (1y/2y/3y) P
      - 1x (1y) P (2y)
    call: X
    when:
      - y.theirs
      - y <= 2 or hcp >= 18
      - x <= 5 or hcp >= 13 and y <= 1 or hcp >= 16
      - second <= 4 or hcp >= 16
      - support_for_unbid_suits or hcp >= 16
      - last_chance and level <= 2 or hcp >= 15
    priority: 320

  - id: reopening-notrump
    description: Too strong to open 1NT.
    auction: 1x (1y) P
    call: 1NT
    when: hcp 18-19, balanced, stopped
    priority: 325
