format: 1
game: bridge
name: Takeout doubles
description: Through 4♦, a double shows opening values and the unbid suits, or any very strong hand.

conditions:
  takeout_shape: short_in_their_suits, support_for_unbid_suits

rules:
  - id: takeout-strong
    description: Takeout double, or a very strong hand.
    auction: ...
    call: X
    when:
      - their_bid
      - not we_have_bid
      - not artificial_bid
      - not notrump.standing
      - level <= 3 or level = 4 and hearts.level = 4
      - hcp >= 18
    shares: true
    priority: 325

  - id: takeout-one-suit
    description: Takeout double, or a very strong hand.
    auction:
      - (1x/2x/3x/4C/4D)
      - (1x) P (1NT/2x/3x)
      - (2x) P (3x)
    call: X
    when:
      - not artificial_bid
      - takeout_shape
      - any:
          - hcp >= 12
          - hcp >= 10 and shortest <= 1 and level = 1
          - hcp >= 11 and shortest <= 1 and level = 2
          - hcp >= 11 and spades >= 4 and hearts >= 4
      - level <= 2 or hcp >= 14 or hcp >= 12 and shortest <= 1
    priority: 305

  - id: takeout-both-majors
    description: Takeout double, or a very strong hand.
    auction: (1m)
    call: X
    when: spades = 4, hearts = 4, m <= 1, hcp >= 11
    priority: 312

  - id: takeout-long-minor
    description: Takeout double, or a very strong hand.
    auction: (1M/2M)
    call: X
    when: oM = 4, M <= 1, longest = 5, second = 4, diamonds >= 3, clubs >= 3, hcp >= 12
    priority: 312

  - id: takeout-off-shape
    description: Takeout double, or a very strong hand.
    auction: (1x/2x)
    call: X
    when: x.theirs, x = 3, support_for_unbid_suits, hcp >= 13, hcp >= 14 or level = 1 and four_card_major
    priority: 304

  - id: takeout-two-suits
    description: Takeout double, or a very strong hand.
    auction: (1x) P (1y/2y)
    call: X
    when:
      - not artificial_bid
      - hcp >= 11
      - not spades.unbid or spades >= 4
      - not hearts.unbid or hearts >= 4
      - not diamonds.unbid or diamonds >= 4
      - not clubs.unbid or clubs >= 4
    priority: 305

  - id: double-notrump
    description: Penalty double.
    auction:
      - (1NT)
      - (1NT) P
    call: X
    when: hcp >= 16
    forcing: sign-off
    priority: 325

  - id: double-notrump-rescue
    description: Too weak to defend.
    auction: (1NT) X
    call: 2x
    when: hcp <= 4, x >= 6 or x >= 5
    forcing: sign-off
    priority: 445

  - id: double-game-preempt
    description: "A strong hand: pass, or bid a long suit."
    auction:
      - (4M)
      - (4M) P
      - (2M/3M) P (4M)
    call: X
    when: hcp >= 16
    priority: 300

  - id: lead-directing-double
    description: Asks for a lead of {x}.
    auction: ... (2C/2D/2H/3C/3D/3H/4C/4D/5C/5D/5H)
    call: X
    for: x
    when: artificial_bid, x.standing, not we_have_bid, lho.actions >= 1, x >= 5, x.honours >= 3, x.tops >= 2
    forcing: sign-off
    priority: 300

  # Partner must answer, unless the next opponent has bid.
  - id: takeout-penalty-pass
    description: Turns the double into a penalty double.
    auction: ... X:takeout*
    call: Pass
    for: x
    when:
      - x.standing
      - x.theirs
      - any:
          - x >= 7
          - x >= 5 and x.honours >= 3
          - x >= 5 and hcp >= 8 and partner.opened
          - level >= 2 and x >= 5 and x.hcp >= 3
          - level >= 3 and x >= 4 and x.hcp >= 2
          - level >= 4 and balanced
    priority: 390

  - id: takeout-game
    description: To play.
    auction: ... X:takeout* (any)
    call: game M
    when:
      - not M.theirs
      - any:
          - M >= 5 and M.points >= 12
          - M >= 4 and M.points >= 13 and level >= 2
          - M >= 4 and M.points >= 11 and M.level >= 3
      - not partner.passed_hand
      - partner.hcp >= 10
    priority: 380

  - id: takeout-3nt
    description: Their suit stopped, and enough for game.
    auction: ... X:takeout* (any)
    call: 3NT
    when:
      - hcp + partner.hcp.low >= 24
      - hcp 10-17
      - hcp >= 13 or level >= 2 or partner.hcp >= 13
      - stopped
      - spades.theirs or spades <= 3
      - hearts.theirs or hearts <= 3
    priority: 372

  - id: takeout-cue
    description: "Cue bid: enough for game, and asks for partner's best suit."
    auction: ... X:takeout* (P/XX)
    call: cheapest x
    when:
      - x.theirs
      - x.level <= 3
      - hcp + partner.hcp.low >= 24
      - hcp >= 12 or level >= 2 and hcp >= 10 or partner.hcp >= 14
    forcing: game
    alert: true
    prefer: cheaper
    priority: 370

  - id: takeout-jump-major
    description: A jump, with about 9–11 points.
    auction: ... X:takeout* (any)
    call: jump M
    when:
      - not M.theirs
      - M.level <= 2
      - M >= 4
      - points + partner.hcp.low >= 21
      - points >= 9
      - hcp >= 9 or partner.hcp >= 11 and level = 1
      - hcp >= 8
      - M.level = 1 and rho.passed or M >= 5 or hcp >= 10
    forcing: invitational
    priority: 360

  - id: takeout-2nt
    description: Their suit stopped.
    auction: ... X:takeout*
    call: 2NT
    when: hcp + partner.hcp.low >= 22, hcp >= 9, stopped, semi_balanced
    forcing: invitational
    priority: 355

  - id: takeout-major
    description: My best suit, and perhaps no points at all.
    auction: ... X:takeout* (P/XX)
    call: cheapest M
    when: not M.theirs, M >= 4, M.level <= 4
    priority: 350

  - id: takeout-1nt
    description: Their suit stopped.
    auction: ... X:takeout*
    call: 1NT
    when: hcp >= 6, stopped, semi_balanced
    priority: 345

  - id: takeout-jump-minor
    description: A jump, with about 9–11 points.
    auction: ... X:takeout*
    call: jump m
    when: not m.theirs, m.level <= 2, m >= 4, points + partner.hcp.low >= 22, hcp >= 9
    forcing: invitational
    priority: 342

  - id: takeout-answer
    description: My best suit, and perhaps no points at all.
    auction: ... X:takeout*
    call: cheapest x
    when: not x.theirs, x >= 3
    prefer: [longer, cheaper]
    priority: 340

  - id: takeout-free-bid
    description: A free bid, with some values.
    auction: ... X:takeout* (bid)
    call: cheapest x
    when:
      - not x.theirs
      - x >= 4
      - x.major or x >= 5 or hcp >= 8
      - x.level <= 2 and points >= 6 or x.level = 3 and points >= 8 and x >= 5 or x.level = 3 and hcp >= 9
    priority: 340

  - id: doubler-raise
    description: Extra values, with four-card support.
    auction: ... X:takeout* (any) ?x:takeout-major/?x:takeout-answer
    call: cheapest x
    when: x >= 4, x.major or hcp <= 17 or not balanced or not stopped, x.level <= 3, x.points 17-21, hcp >= 14
    forcing: invitational
    priority: 300

  - id: doubler-jump-raise
    description: A very strong hand, with four-card support.
    auction: ... X:takeout* (any) ?x:takeout-major/?x:takeout-answer
    call: 3x
    when: x >= 4, x.major or not balanced or not stopped, x.level = 2, x.points 22-25, hcp >= 17
    forcing: invitational
    priority: 300

  - id: doubler-game
    description: Enough for game, with four-card support.
    auction: ... X:takeout* (any) ?M:takeout-major/?M:takeout-answer
    call: game M
    when: M >= 4, M.points >= 22
    priority: 299

  - id: doubler-suit
    description: Too strong for an overcall.
    auction: ... X:takeout* (any) bid:takeout-major/bid:takeout-answer
    call: cheapest x
    when: x.unbid, x >= 5, hcp 17-20, x.level <= 3, not major_fit
    priority: 290

  - id: doubler-jump-suit
    description: A very strong hand with a long suit.
    auction: ... X:takeout* (any) bid:takeout-major/bid:takeout-answer
    call: jump x
    when: x.unbid, x >= 6, hcp 21-22, x.level <= 2, not major_fit
    forcing: invitational
    priority: 290

  - id: doubler-notrump
    description: Too strong for a notrump overcall.
    auction: ... X:takeout* (any) bid:takeout-major/bid:takeout-answer
    call: cheapest NT
    when: hcp 18-20 and notrump.level = 1 or hcp 19-21 and notrump.level = 2, stopped, semi_balanced, not major_fit
    priority: 280

  - id: doubler-jump-notrump
    description: Too strong for a notrump overcall.
    auction: ... X:takeout* (any) bid:takeout-major/bid:takeout-answer
    call: 2NT
    when: hcp 21-22, notrump.level = 1, stopped, semi_balanced, not major_fit
    forcing: invitational
    priority: 280
