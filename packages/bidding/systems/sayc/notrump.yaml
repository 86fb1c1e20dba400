format: 1
game: bridge
name: Responses to notrump
description: Natural responses to a notrump opening or overcall.

rules:
  - id: notrump-major-slam-try
    description: Slam try with a good suit.
    auction: 1NT
    call: 3M
    when: M >= 6, M.honours >= 3, hcp + partner.hcp >= 29
    forcing: game
    priority: 340

  - id: notrump-minor-invitation
    description: "A long minor: bid 3NT with a fit."
    auction: 1NT
    call: 3m
    when: m >= 6, hcp + partner.hcp 21-23, m.honours >= 2, m.tops >= 1
    forcing: invitational
    priority: 300

  - id: notrump-minor-accept
    description: Accepts the invitation.
    auction: 1NT 3m
    call: 3NT
    when: hcp > me.hcp and m >= 3 or m.tops >= 1 and m >= 3 or hcp >= me.hcp.max
    priority: 300

  - id: notrump-raise-game
    description: To play.
    auction:
      - 1NT (P/X)
      - (bid) 1NT
      - (bid) P 1NT
    call: game NT
    when:
      - notrump.game >= 2
      - any:
          - hcp + partner.hcp >= 25
          - hcp + partner.hcp >= 24 and points > hcp and texture >= 0
          - hcp + partner.hcp >= 24 and texture >= 1
      - hcp + partner.hcp <= 31
    priority: 200

  - id: notrump-raise-invite
    description: Bid 3NT with more than a minimum.
    auction:
      - 1NT
      - (bid) 1NT
      - (bid) P 1NT
    call: 2NT
    when:
      - notrump.game = 3
      - hcp + partner.hcp <= 24
      - hcp + partner.hcp.max >= 25
      - points + texture + partner.hcp.likely >= 25 or hcp + partner.hcp.max >= 26
    forcing: invitational
    priority: 190

  - id: notrump-pass
    description: Content to play here.
    auction: 1NT
    call: Pass
    when: hcp + partner.hcp <= 24 or game_bid
    priority: 100

  - id: notrump-overcalled-game
    description: To play.
    auction: 1NT (2x/3x)
    call: 4M
    when: M >= 6, M.points + partner.hcp >= 25, not M.theirs
    forcing: sign-off
    priority: 330

  - id: notrump-overcalled-force
    description: Natural.
    auction: 1NT (2x/3x)
    call: 3y
    when: y >= 5, points + partner.hcp >= 25, not y.theirs, y.major or not stopped or y >= 6 and shortest <= 1
    forcing: game
    priority: 320

  - id: notrump-overcalled-double
    description: Penalty double.
    auction: 1NT (2x/3x)
    call: X
    when: hcp + partner.hcp >= 22, x >= 4, x.hcp >= 3 or x >= 5
    forcing: sign-off
    priority: 315

  - id: notrump-overcalled-cue
    description: Takes the place of Stayman.
    auction: 1NT (2x)
    call: 3x
    when: x.theirs, hcp + partner.hcp >= 25, spades = 4 and not spades.theirs or hearts = 4 and not hearts.theirs
    forcing: game
    alert: true
    priority: 310

  - id: notrump-overcalled-3nt
    description: To play.
    auction: 1NT (2x/3x)
    call: 3NT
    when: points + partner.hcp >= 25
    priority: 300

  - id: notrump-overcalled-compete
    description: To play.
    auction: 1NT (2x)
    call: 2y
    when: y >= 5, points >= 5, not y.theirs
    forcing: sign-off
    priority: 290

  - id: notrump-cue-major
    description: A four-card major.
    auction: ... 3x:notrump-overcalled-cue
    call: cheapest M
    when: M >= 4, not M.theirs
    prefer: cheaper
    priority: 480

  - id: notrump-cue-denial
    description: No four-card major.
    auction: ... 3x:notrump-overcalled-cue
    call: 3NT
    priority: 470

  - id: notrump-opener-doubles
    description: Penalty double.
    auction:
      - ... 1NT:open-1nt (any) 2C/2D/2H (bid)
      - ... 2NT:open-2nt 3C/3D/3H (bid)
    call: X
    for: x
    when: x.standing, x >= 4, x.honours >= 3 or x.hcp >= 6, partner.alerted
    priority: 300

  - id: notrump-opener-supports
    description: Good support.
    auction: ... 1NT:open-1nt (any) 2D/2H (bid)
    call: cheapest M
    when: partner.alerted, partner.M >= 5, M >= 4 or M = 3 and M.level = 2 or M = 3 and hcp > me.hcp, M.level <= 3
    priority: 310

  - id: notrump-opener-waits
    description: Leaves the decision to partner.
    auction: ... 1NT:open-1nt (any) 2C/2D/2H (bid)
    call: Pass
    when: partner.alerted
    priority: 200
