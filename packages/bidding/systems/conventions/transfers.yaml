format: 1
name: Jacoby transfers
description: Over notrump, a bid in diamonds shows hearts, and a bid in hearts shows spades.
topic: Over notrump
also_called: [jacoby-transfers]

rules:
  - id: transfer-hearts
    description: Transfer to hearts.
    auction:
      - 1NT (P/X)
      - (bid) 1NT
      - (bid) P 1NT
      - (bid) P (bid) 1NT
      - 2NT (P/X)
      - ... 2NT@strong-notrump (P/X)
      - ... 3NT@strong-notrump
    call: cheapest D
    when:
      - notrump.conventions_apply, not hearts.theirs, hearts >= 5
      - hearts > spades or hearts = spades and hcp + partner.hcp <= 24
    forcing: round
    alert: true
    kind: transfer
    priority: describe + 30

  - id: transfer-spades
    description: Transfer to spades.
    auction:
      - 1NT (P/X)
      - (bid) 1NT
      - (bid) P 1NT
      - (bid) P (bid) 1NT
      - 2NT (P/X)
      - ... 2NT@strong-notrump (P/X)
      - ... 3NT@strong-notrump
    call: cheapest H
    when: notrump.conventions_apply, not spades.theirs, spades >= 5
    forcing: round
    alert: true
    kind: transfer
    priority: describe + 25

  - id: transfer-super-accept
    description: "Super-accept: a maximum with four trumps."
    auction: ... 2D@transfer/2H@transfer (P/X)
    call: jump M
    when: partner.M >= 5, M >= 4, hcp >= me.hcp.max or hcp >= me.hcp.max - 1 and M.points > me.hcp.max
    forcing: invitational
    priority: answer + 25

  - id: transfer-super-accept-2nt
    description: "Super-accept: a maximum with four trumps."
    auction: ... 3D@transfer/3H@transfer (P/X)
    call: 4M
    when: partner.M >= 5, M >= 4, M.points + texture > me.hcp.max
    priority: answer + 25

  - id: transfer-doubled
    description: Only two cards in partner's major.
    auction: ... 2D@transfer/2H@transfer (X)
    call: Pass
    for: M
    when: partner.M >= 5, M <= 2
    priority: answer + 22

  - id: transfer-complete
    description: Completes the transfer.
    auction: ... ?D@transfer/?H@transfer (P/X)
    call: cheapest M
    when: partner.M >= 5
    priority: answer + 20

  - id: transfers.after-double
    description: To play.
    auction: ... 2D@transfer/2H@transfer (X) P
    call: 2M
    when: me.M >= 5, hcp + partner.hcp <= 22
    forcing: sign-off
    priority: lesser-choice + 40

  - id: transfer-both-majors
    description: Both majors.
    auction: ... 2H@transfer 2S
    call: 3H
    when: hearts >= 5, points + partner.hcp >= 25
    forcing: game
    priority: describe + 40

  - id: transfer-both-invite
    description: Both majors.
    auction: ... 2D@transfer 2H
    call: 2S
    when: spades >= 5, hearts = 5, points + partner.hcp >= 24
    forcing: invitational
    priority: describe + 40

  - id: transfers.both-majors-over-2nt
    description: "Both majors: choose one."
    auction: ... 3H@transfer 3S
    call: 4H
    when: hearts >= 4, spades = 5, points + partner.hcp >= 24, hcp + partner.hcp <= 30
    priority: describe + 40

  - id: transfer-second-suit
    description: A second suit.
    auction: ... 2D@transfer/2H@transfer 2M
    call: 3m
    when:
      - M = 5, m >= 4
      - hcp + partner.hcp >= 25 or m >= 5 and points + partner.hcp >= 26
      - m >= 5 or shortest <= 1 and hcp + partner.hcp >= 27
    forcing: game
    priority: describe + 30

  - id: transfer-game
    description: To play.
    auction: ... ?D@transfer/?H@transfer (P/X) 2M/3M
    call: game M
    when:
      - M >= 6
      - M.points + partner.hcp >= 26 or M.points + partner.hcp >= 25 and hcp + partner.hcp >= 23
    priority: describe + 20

  - id: transfer-raise
    description: "A six-card suit: bid game with more than a minimum."
    auction: ... 2D@transfer/2H@transfer (P/X) 2M
    call: 3M
    when: M >= 6, M.points + partner.hcp >= 24, hcp + partner.hcp >= 21, not game_bid
    forcing: invitational
    priority: describe + 10

  - id: transfer-3nt
    description: Offers a choice of games.
    auction: ... ?D@transfer/?H@transfer (P/X) 2M/3M
    call: 3NT
    when:
      - M = 5, partner.M <= 3, not game_bid
      - any:
          - hcp + partner.hcp >= 25
          - hcp + partner.hcp >= 24 and texture >= 1
          - points + texture + partner.hcp >= 25 and level = 3
    priority: describe + 5

  - id: transfer-invite
    description: Exactly five of the major.
    auction: ... 2D@transfer/2H@transfer (P/X) 2M
    call: 2NT
    when: M = 5, hcp + partner.hcp >= 23, not game_bid
    forcing: invitational
    priority: describe
