format: 1
name: Four-suit transfers
description: >-
  Over 1NT, 2♠ shows clubs and 2NT shows diamonds. Opener bids the step between with a fit, and invitations to 3NT
  start with Stayman.
topic: Over notrump
choice: Minor suits over 1NT
requires: [stayman, transfers]
replaces: [minor-relay]

conditions:
  # A long minor with ordinary game values just bids 3NT.
  minor_transfer.wanted:
    any:
      - hcp + partner.hcp <= 23
      - shortest <= 1
      - points + partner.hcp >= 30

  minor_transfer.fit: m >= 3 and m.tops >= 1 or m = 2 and m.tops = 2

rules:
  - id: four-suit-transfers.clubs
    description: Transfer to clubs.
    auction: 1NT (P/X)
    call: 2S
    when: notrump.conventions_apply, clubs >= 6, clubs >= diamonds, minor_transfer.wanted
    forcing: round
    alert: true
    kind: minor-transfer
    priority: describe + 5

  - id: four-suit-transfers.diamonds
    description: Transfer to diamonds.
    auction: 1NT (P/X)
    call: 2NT
    when: notrump.conventions_apply, diamonds >= 6, minor_transfer.wanted
    forcing: round
    alert: true
    kind: minor-transfer
    priority: describe + 4

  - id: four-suit-transfers.invitation
    description: Stayman, which may have no major when it invites 3NT.
    auction: 1NT
    call: 2C
    when: notrump.game = 3, notrump.inviting_values
    forcing: round
    alert: true
    kind: stayman
    priority: otherwise + 90

  - id: four-suit-transfers.with-fit
    description: A good fit for {m}.
    auction: 1NT (P/X) @minor-transfer (P/X)
    call: step 1
    for: m
    when: partner.m >= 6, minor_transfer.fit
    forcing: round
    alert: true
    priority: answer + 20

  - id: four-suit-transfers.complete
    description: Completes the transfer, with no great fit.
    auction: 1NT (P/X) @minor-transfer (P/X)
    call: 3m
    when: partner.m >= 6
    priority: answer + 10

  - id: four-suit-transfers.support
    description: A fit for {m}.
    auction: 1NT (P/X) @minor-transfer (bid)
    call: cheapest m
    when: partner.m >= 6, m.level = 3, m >= 3
    priority: describe

  - id: four-suit-transfers.singleton
    description: Enough for game, and short in {M}.
    auction: 1NT (P/X) @minor-transfer (P/X) bid (P/X)
    call: 3M
    when: M <= 1, hcp + partner.hcp >= 24
    forcing: game
    alert: true
    priority: describe + 40

  - id: four-suit-transfers.slam-try
    description: Sets trumps, with slam in mind.
    auction: 1NT (P/X) @minor-transfer (P/X) bid (P/X)
    call: 4m
    when: me.m >= 6, points + partner.hcp >= 30
    forcing: game
    agrees: m
    priority: describe + 35

  - id: four-suit-transfers.game
    description: To play.
    auction: 1NT (P/X) @minor-transfer (P/X) bid (P/X)
    call: 3NT
    for: m
    when:
      any:
        - hcp + partner.hcp >= 24
        - partner.alerted and me.m >= 6 and m.tops >= 1 and m.honours >= 2 and hcp + partner.hcp >= 21
    priority: describe + 30

  - id: four-suit-transfers.sign-off
    description: To play.
    auction: 1NT (P/X) @minor-transfer (P/X) bid (P/X)
    call: 3m
    when: me.m >= 6
    forcing: sign-off
    priority: describe + 20

  - id: four-suit-transfers.stop
    description: Content to play here.
    auction: 1NT (P/X) @minor-transfer (P/X) 3m (P/X)
    call: Pass
    when: me.m >= 6
    priority: describe + 20

  - id: four-suit-transfers.stopper
    description: A lead in {M} is well stopped.
    auction: ... 3M:four-suit-transfers.singleton (P/X)
    call: 3NT
    when: M.stopper, M.hcp >= 4 or M >= 4
    priority: describe + 30

  - id: four-suit-transfers.no-stopper
    description: Too little in {M} for 3NT.
    auction: ... 3M:four-suit-transfers.singleton (P/X)
    call: 5m
    when: partner.m >= 6
    priority: describe + 20

  # 2NT no longer promises a major, so responder shows four spades at once.
  - id: four-suit-transfers.four-spades
    description: Four spades, and an invitation to game.
    auction: 1NT 2C@stayman (P/X) 2H
    call: 2S
    when: spades >= 4, hearts <= 3, hcp + partner.hcp <= 24
    forcing: invitational
    priority: describe + 35

  - id: four-suit-transfers.no-spade-fit
    description: A minimum, with no fit.
    auction: ... 2S:four-suit-transfers.four-spades
    call: 2NT
    when: spades <= 3
    shares: true
    priority: invite

  - id: stayman-other-major
    enabled: false
