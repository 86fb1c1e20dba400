format: 1
game: bridge
name: Jacoby transfers
description: Over notrump, a bid in diamonds shows hearts and a bid in hearts shows spades.

rules:
  - id: transfer-hearts
    description: Transfer to hearts.
    auction:
      - 1NT (P/X)
      - (bid) 1NT
      - (bid) P 1NT
      - 2NT (P/X)
      - 2C 2D 2NT
      - (2D/2H/2S) 2NT
      - (2D/2H/2S) P 2NT
      - 3NT
      - 2C 2D 3NT
    call: cheapest D
    when: hearts >= 5, hearts > spades or hearts = spades and hcp + partner.hcp <= 24, not hearts.theirs
    forcing: round
    alert: true
    priority: 330

  - id: transfer-spades
    description: Transfer to spades.
    auction:
      - 1NT (P/X)
      - (bid) 1NT
      - (bid) P 1NT
      - 2NT (P/X)
      - 2C 2D 2NT
      - (2D/2H/2S) 2NT
      - (2D/2H/2S) P 2NT
      - 3NT
      - 2C 2D 3NT
    call: cheapest H
    when: spades >= 5, not spades.theirs
    forcing: round
    alert: true
    priority: 325

  - id: transfer-super-accept
    description: "Super-accept: a maximum with four trumps."
    auction: ... 2D:transfer-hearts/2H:transfer-spades (P/X)
    call: jump M
    when: partner.M >= 5, M >= 4, hcp >= me.hcp.max or hcp >= me.hcp.max - 1 and M.points > me.hcp.max
    forcing: invitational
    priority: 485

  - id: transfer-super-accept-2nt
    description: "Super-accept: a maximum with four trumps."
    auction: ... 3D:transfer-hearts/3H:transfer-spades (P/X)
    call: 4M
    when: partner.M >= 5, M >= 4, M.points + texture > me.hcp.max
    priority: 485

  - id: transfer-doubled
    description: Only two cards in partner's major.
    auction: ... 2D:transfer-hearts/2H:transfer-spades (X)
    call: Pass
    for: M
    when: partner.M >= 5, M <= 2
    priority: 482

  - id: transfer-complete
    description: Completes the transfer.
    auction: ... ?D:transfer-hearts/?H:transfer-spades (P/X)
    call: cheapest M
    when: partner.M >= 5
    priority: 480

  - id: transfer-both-majors
    description: Both majors.
    auction: ... 2H:transfer-spades 2S
    call: 3H
    when: hearts >= 5, points + partner.hcp >= 25
    forcing: game
    priority: 340

  - id: transfer-both-invite
    description: Both majors.
    auction: ... 2D:transfer-hearts 2H
    call: 2S
    when: spades >= 5, hearts = 5, points + partner.hcp >= 24
    forcing: invitational
    priority: 340

  - id: transfer-second-suit
    description: A second suit.
    auction: ... 2D:transfer-hearts/2H:transfer-spades 2M
    call: 3m
    when: M = 5, m >= 4, hcp + partner.hcp >= 25, m >= 5 or shortest <= 1 and hcp + partner.hcp >= 27
    forcing: game
    priority: 330

  - id: transfer-game
    description: To play.
    auction: ... ?D:transfer-hearts/?H:transfer-spades (P/X) 2M/3M
    call: game M
    when: M >= 6, M.points + partner.hcp >= 26 or M.points + partner.hcp >= 25 and hcp + partner.hcp >= 23
    priority: 320

  - id: transfer-raise
    description: "A six-card suit: bid game with more than a minimum."
    auction: ... 2D:transfer-hearts/2H:transfer-spades (P/X) 2M
    call: 3M
    when: M >= 6, M.points + partner.hcp >= 24, hcp + partner.hcp >= 21, not game_bid
    forcing: invitational
    priority: 310

  - id: transfer-3nt
    description: Offers a choice of games.
    auction: ... ?D:transfer-hearts/?H:transfer-spades (P/X) 2M/3M
    call: 3NT
    when:
      - M = 5
      - partner.M <= 3
      - any:
          - points + partner.hcp >= 26 and hcp + partner.hcp >= 25
          - hcp + partner.hcp >= 25
          - points + texture + partner.hcp >= 25 and level = 3
          - hcp + partner.hcp >= 24 and texture >= 1
      - not game_bid
    priority: 305

  - id: transfer-invite
    description: Exactly five of the major.
    auction: ... 2D:transfer-hearts/2H:transfer-spades (P/X) 2M
    call: 2NT
    when: M = 5, hcp + partner.hcp >= 23, not game_bid
    forcing: invitational
    priority: 300
