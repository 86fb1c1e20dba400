format: 1
name: Responses to notrump
description: Natural responses to a notrump opening or overcall.

conditions:
  notrump.game_values:
    any:
      - hcp + partner.hcp >= 25
      - hcp + partner.hcp >= 24 and points > hcp and texture >= 0
      - hcp + partner.hcp >= 24 and texture >= 1

  notrump.inviting_values:
    - hcp + partner.hcp <= 24
    - hcp + partner.hcp.max >= 25
    - points + texture + partner.hcp.likely >= 25 or hcp + partner.hcp.max >= 26 or hcp >= 11

  # A suit that the overcall has shown, naturally or not, is no place to play.
  notrump.free_suit_y: not y.theirs, rho.y <= 3

rules:
  - id: notrump-major-slam-try
    description: Slam try with a good suit.
    auction: 1NT
    call: 3M
    when: M >= 6, M.honours >= 3, hcp + partner.hcp >= 29
    forcing: game
    priority: describe + 40

  - id: notrump-minor-invitation
    description: "A long minor: bid 3NT with a fit."
    auction: 1NT
    call: 3m
    when: m >= 6, hcp + partner.hcp 21-23, m.honours >= 2, m.tops >= 1
    forcing: invitational
    priority: describe

  - id: notrump-minor-accept
    description: Accepts the invitation.
    auction: 1NT 3m:notrump-minor-invitation
    call: 3NT
    when: hcp > me.hcp and m >= 3 or m.tops >= 1 and m >= 3 or hcp >= me.hcp.max
    priority: describe

  # Transfers take all the hands of the next three rules.
  - id: notrump.major-game
    description: To play.
    auction: [1NT (P/X), (bid) 1NT, (bid) P 1NT, (bid) P (bid) 1NT, 2NT (P/X), ... 2NT@strong-notrump (P/X)]
    call: 4M
    when: M >= 6, not M.theirs, M.points + partner.hcp >= 25, M.points + partner.hcp <= 31
    forcing: sign-off
    priority: lesser-choice + 30

  - id: notrump.choice-of-games
    description: Offers a choice of games.
    auction: [1NT (P/X), (bid) 1NT, (bid) P 1NT, (bid) P (bid) 1NT, 2NT (P/X), ... 2NT@strong-notrump (P/X)]
    call: 3M
    when: M >= 5, not M.theirs, points + partner.hcp >= 25
    forcing: game
    priority: lesser-choice + 25

  - id: notrump.weak-takeout
    description: To play.
    auction: [1NT, (bid) 1NT, (bid) P 1NT, (bid) P (bid) 1NT]
    call: 2x
    when: not x.theirs, x >= 6 or x = 5 and x.major, points + partner.hcp <= 24
    forcing: sign-off
    priority: lesser-choice + 20

  - id: notrump-raise-game
    description: To play.
    auction: [1NT (P/X), (bid) 1NT, (bid) P 1NT, (bid) P (bid) 1NT]
    call: game NT
    when: notrump.game >= 2, notrump.game_values, hcp + partner.hcp <= 31
    priority: second-choice

  - id: notrump-raise-invite
    description: Bid 3NT with more than a minimum.
    auction: [1NT, (bid) 1NT, (bid) P 1NT, (bid) P (bid) 1NT]
    call: 2NT
    when: notrump.game = 3, notrump.inviting_values
    forcing: invitational
    priority: otherwise + 90

  - id: notrump-pass
    description: Content to play here.
    auction: 1NT
    call: Pass
    when: hcp + partner.hcp <= 24 or game_bid
    priority: otherwise

  - id: notrump.redouble
    description: "The hand belongs to us: pass, or double them if they run."
    auction: [1NT (X), (bid) 1NT (X)]
    call: XX
    when: hcp + partner.hcp >= 21, hcp + partner.hcp <= 24 or partner.hcp <= 13
    forcing: sign-off
    kind: penalty
    priority: lesser-choice + 10

  - id: notrump.escape
    description: Runs from the double, to play.
    auction: [1NT (X), (bid) 1NT (X), 1NT P (X) P]
    call: 2x
    when: not x.theirs, x >= 5, hcp + partner.hcp <= 20
    forcing: sign-off
    priority: lesser-choice + 5

  - id: notrump.scramble
    description: Runs from the double, to play.
    auction: [1NT (X), 1NT P (X) P]
    call: 2x
    when: partner.hcp <= 13, hcp + partner.hcp <= 17, x = 4, second = 4
    forcing: sign-off
    prefer: cheaper
    priority: lesser-choice

  - id: notrump.opener-escapes
    description: Runs from the double, to play.
    auction: [1NT (X) P, 1NT P (X)]
    call: 2x
    when: x >= 5, hcp <= 14 or x.honours >= 3
    forcing: sign-off
    priority: lesser-choice + 5

  - id: notrump-overcalled-game
    description: To play.
    auction: 1NT (2x/3x)
    call: 4M
    when: M >= 6, M.points + partner.hcp >= 25, not M.theirs
    forcing: sign-off
    priority: describe + 30

  - id: notrump-overcalled-force
    description: Natural.
    auction: 1NT (2x/3x)
    call: 3y
    when:
      - y >= 5
      - points + partner.hcp >= 25
      - notrump.free_suit_y
      - y.major or not stopped or y >= 6 and shortest <= 1
    forcing: game
    priority: describe + 20

  - id: notrump-overcalled-double
    description: Penalty double.
    auction: 1NT (2x/3x)
    call: X
    when: not artificial_bid or x.theirs, hcp + partner.hcp >= 22, x >= 4, x.hcp >= 3 or x >= 5
    forcing: sign-off
    kind: penalty
    priority: describe + 15

  - id: notrump-overcalled-cue
    description: Takes the place of Stayman.
    auction: 1NT (2x)
    call: 3x
    when:
      - x.theirs, hcp + partner.hcp >= 25
      - spades = 4 and not spades.theirs or hearts = 4 and not hearts.theirs
    forcing: game
    alert: true
    kind: cue-stayman
    priority: describe + 10

  - id: notrump-overcalled-3nt
    description: To play.
    auction: 1NT (2x/3x)
    call: 3NT
    when: points + partner.hcp >= 25
    priority: describe

  - id: notrump-overcalled-compete
    description: To play.
    auction: 1NT (2x)
    call: 2y
    when: y >= 5, points + partner.hcp >= 20, notrump.free_suit_y
    forcing: sign-off
    priority: lesser-choice + 40

  - id: notrump.overcalled-invite
    description: Bid 3NT with more than a minimum.
    auction: 1NT (2x)
    call: 2NT
    when: hcp + partner.hcp 23-24, stopped
    forcing: invitational
    priority: lesser-choice + 30

  - id: notrump.double-of-convention
    description: The hand belongs to us.
    auction: 1NT (2x)
    call: X
    when: artificial_bid, not x.theirs, hcp + partner.hcp >= 23
    kind: penalty
    priority: lesser-choice + 20

  - id: notrump-cue-major
    description: A four-card major.
    auction: ... @cue-stayman (P/X)
    call: cheapest M
    when: M >= 4, not M.theirs
    prefer: cheaper
    priority: answer + 20

  - id: notrump.cue-no-stopper
    description: No four-card major, and no stopper.
    auction: ... @cue-stayman (P/X)
    call: 4m
    when:
      - not notrump.stopped_between_us
      - partner.spades.no_stopper or partner.hearts.no_stopper or partner.diamonds.no_stopper
      - m >= 4
      - not m.theirs
    prefer: [longer, cheaper]
    priority: answer + 12

  - id: notrump-cue-denial
    description: No four-card major.
    auction: ... @cue-stayman (P/X)
    call: 3NT
    priority: answer + 10

  - id: notrump-opener-supports
    description: Good support.
    auction: ... 1NT:open-1nt (any) 2D/2H (bid)
    call: cheapest M
    when:
      - partner.alerted, partner.M >= 5, M.level <= 3
      - M >= 4 or M = 3 and M.level = 2 or M = 3 and hcp > me.hcp
    priority: describe + 10

  - id: notrump-opener-doubles
    description: Penalty double.
    auction: [... 1NT:open-1nt (any) 2C/2D/2H (bid), ... 2NT:open-2nt 3C/3D/3H (bid)]
    call: X
    for: x
    when: x.standing, x >= 4, x.honours >= 3 or x.hcp >= 6, partner.alerted
    kind: penalty
    priority: describe

  - id: notrump-opener-waits
    description: Leaves the decision to partner.
    auction: ... 1NT:open-1nt (any) 2C/2D/2H (bid)
    call: Pass
    when: partner.alerted
    priority: second-choice
