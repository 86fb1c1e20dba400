format: 1
name: Forcing 1NT
description: 1NT over a major is forcing for a round, and holds the limit raises with three trumps.
topic: Over a suit
also_called: [forcing-1nt]

rules:
  - id: major-limit-raise
    when: M >= 4, M.points 11-12, hcp >= 7, not me.passed_hand

  - id: forcing-notrump.response
    description: "Forcing 1NT: no other bid fits, or a limit raise with three trumps."
    auction: 1M
    call: 1NT
    when: not me.passed_hand, hcp 6-12, M <= 3
    may: not me.passed_hand, hcp = 5, M <= 3
    forcing: round
    alert: true
    kind: forcing-notrump
    priority: second-choice + 10

  - id: forcing-notrump.limit-raise
    description: "Forcing 1NT: no other bid fits, or a limit raise with three trumps."
    auction: 1M
    call: 1NT
    when: not me.passed_hand, M = 3, partner.M >= 5, M.points 11-12, hcp 7-11
    forcing: round
    alert: true
    kind: forcing-notrump
    priority: describe + 6

  - id: forcing-notrump.balanced-maximum
    description: Balanced, and too strong to open 1NT.
    auction: 1M 1NT@forcing-notrump (P/X)
    call: 2NT
    when: hcp 18-19, balanced
    forcing: invitational
    priority: describe + 47

  - id: forcing-notrump.second-suit
    description: A second suit.
    auction: 1M 1NT@forcing-notrump (P/X)
    call: 2x
    when: x.rank < M.rank, x >= 4, hcp <= 18
    priority: describe + 18

  - id: forcing-notrump.short-minor
    description: The longer minor, which may have only three cards.
    auction: 1M 1NT@forcing-notrump
    call: 2m
    when: m >= 3, hcp <= 18
    prefer: [longer, cheaper]
    priority: describe + 10

  - id: forcing-notrump.doubleton-club
    description: The longer minor, which may have only three cards.
    auction: 1H 1NT@forcing-notrump
    call: 2C
    when: clubs = 2, hcp <= 18
    priority: describe + 5

  - id: forcing-notrump.game-raise
    description: A limit raise that has become worth game.
    auction: 1M 1NT@forcing-notrump (any) bid (any)
    call: 4M
    when: M >= 3, M.points >= 13 or M.standing or notrump.standing and our_bid
    priority: describe + 45

  - id: forcing-notrump.jump-preference
    description: A limit raise with three trumps.
    auction: 1M 1NT@forcing-notrump (any) 2C/2D/2H (any)
    call: 3M
    when: M >= 3, M.points >= 10
    forcing: invitational
    priority: describe + 40

  - id: forcing-notrump.heart-raise
    description: "A fit: bid game with more than a minimum."
    auction: 1S 1NT@forcing-notrump (P/X) 2H (P/X)
    call: 3H
    when: hearts >= 4, hearts.points 9-11
    forcing: invitational
    priority: describe + 35

  - id: forcing-notrump.minor-raise
    description: "A fit: bid game with more than a minimum."
    auction: 1M 1NT@forcing-notrump (P/X) 2m (P/X)
    call: 3m
    when: m >= 5, hcp >= 10
    forcing: invitational
    priority: describe + 30

  - id: forcing-notrump.long-suit-invitation
    description: "A long suit: bid game with more than a minimum."
    auction: 1M 1NT@forcing-notrump (P/X) 2C/2D/2H/2S (P/X)
    call: 3x
    when: x.unbid, x >= 6, hcp >= 10, not major_fit
    forcing: invitational
    priority: describe + 28

  - id: forcing-notrump.invitation
    description: Bid game with more than a minimum.
    auction: 1M 1NT@forcing-notrump (P/X) 2C/2D/2H/2S (P/X)
    call: 2NT
    when: hcp >= 11, not major_fit, partner.hcp <= 12
    forcing: invitational
    priority: describe + 25

  - id: forcing-notrump.long-suit
    description: A long suit, to play.
    auction: 1M 1NT@forcing-notrump (P/X) 2m (P/X)
    call: 2x
    when: x >= 6 or x = 5 and M <= 1 and m <= 3, hcp <= 10
    forcing: sign-off
    priority: describe + 20

  - id: forcing-notrump.preference
    description: Prefers the major, usually with two cards.
    auction: 1M 1NT@forcing-notrump (P/X) 2m (P/X)
    call: 2M
    when: M >= 2, m <= 4 or hcp >= 9, hcp <= 10
    priority: describe + 15
