format: 1
name: Answering a takeout double
description: Bid the best suit even with nothing, jump with values, and pass only with their trumps.

conditions:
  doubles.trumps_to_defend:
    any:
      - x >= 7
      - x >= 5 and x.honours >= 3
      - x >= 5 and hcp >= 8 and partner.opened
      - level >= 2 and x >= 5 and x.hcp >= 3
      - level >= 3 and x >= 4 and x.hcp >= 2
      - level >= 4 and balanced

rules:
  - id: takeout-penalty-pass
    description: Turns the double into a penalty double.
    auction: ... X@takeout
    call: Pass
    for: x
    when: x.standing, x.theirs, doubles.trumps_to_defend
    kind: penalty
    priority: first-choice + 40

  - id: takeout-game
    description: To play.
    auction: ... X@takeout (any)
    call: game M
    when:
      - not M.theirs, not partner.passed_hand, partner.hcp >= 10
      - any:
          - M >= 5 and M.points >= 12
          - M >= 4 and M.points >= 13 and level >= 2
          - M >= 4 and M.points >= 11 and M.level >= 3
    priority: first-choice + 30

  - id: takeout-3nt
    description: Their suit stopped, and enough for game.
    auction: ... X@takeout (any)
    call: 3NT
    when:
      - hcp + partner.hcp.low >= 24, hcp 10-17, hcp >= 13 or level >= 2 or partner.hcp >= 13
      - stopped, spades.theirs or spades <= 3, hearts.theirs or hearts <= 3
    priority: first-choice + 22

  - id: takeout-cue
    description: "Cue bid: enough for game, and asks for partner's best suit."
    auction: ... X@takeout (P/XX)
    call: cheapest x
    when:
      - x.theirs, x.level <= 3, hcp + partner.hcp.low >= 24
      - hcp >= 12 or level >= 2 and hcp >= 10 or partner.hcp >= 14
    forcing: game
    alert: true
    prefer: cheaper
    kind: asks-for-suit
    priority: first-choice + 20

  - id: takeout-jump-major
    description: A jump, which invites game.
    auction: ... X@takeout (any)
    call: jump M
    when:
      - not M.theirs, M.level <= 2, M >= 4
      - points + partner.hcp.low >= 21, points >= 9
      - hcp >= 9 or hcp = 8 and partner.hcp >= 11 and level = 1
      - M.level = 1 and rho.passed or M >= 5 or hcp >= 10
    forcing: invitational
    priority: first-choice + 10

  - id: takeout-2nt
    description: Their suit stopped.
    auction: ... X@takeout
    call: 2NT
    when: hcp + partner.hcp.low >= 22, hcp >= 9, stopped, semi_balanced
    forcing: invitational
    priority: first-choice + 5

  - id: takeout-major
    description: My best suit, and perhaps no points at all.
    auction: ... X@takeout (P/XX)
    call: cheapest M
    when: not M.theirs, M >= 4, M.level <= 4
    kind: forced-answer
    priority: first-choice

  - id: takeout-1nt
    description: Their suit stopped.
    auction: ... X@takeout
    call: 1NT
    when: hcp >= 6, stopped, semi_balanced
    priority: describe + 45

  - id: takeout-jump-minor
    description: A jump, which invites game.
    auction: ... X@takeout
    call: jump m
    when: not m.theirs, m.level <= 2, m >= 4, points + partner.hcp.low >= 22, hcp >= 9
    forcing: invitational
    priority: describe + 42

  - id: takeout-answer
    description: My best suit, and perhaps no points at all.
    auction: ... X@takeout
    call: cheapest x
    when: not x.theirs, x >= 3
    prefer: [longer, cheaper]
    kind: forced-answer
    priority: describe + 40

  - id: takeout-free-bid
    description: A free bid, with some values.
    auction: ... X@takeout (bid)
    call: cheapest x
    when:
      - not x.theirs, x >= 4, x.major or x >= 5 or hcp >= 8
      - any:
          - x.level <= 2 and points >= 6
          - x.level = 3 and points >= 8 and x >= 5
          - x.level = 3 and hcp >= 9
    priority: describe + 40

  - id: answering-doubles.over-redouble
    description: My best suit, and perhaps no points at all.
    auction: ... X@takeout (XX)
    call: cheapest x
    when: not x.theirs, x >= 4, level <= 2
    prefer: [longer, cheaper]
    kind: forced-answer
    priority: describe + 35

  - id: answering-doubles.doubler-runs
    description: Partner had no preference, so this is my best suit.
    auction: ... X@takeout (XX) P
    call: cheapest x
    when: not x.theirs, x >= 3
    prefer: [longer, cheaper]
    priority: describe

  - id: answering-doubles.cue-major
    description: My best major.
    auction: ... @asks-for-suit (P/X)
    call: cheapest M
    when: not M.theirs, M >= 4, M.level <= 4
    prefer: [longer, cheaper]
    priority: first-choice + 30

  - id: answering-doubles.cue-notrump
    description: Their suit stopped, and no major to bid.
    auction: ... @asks-for-suit (P/X)
    call: cheapest NT
    when: stopped, notrump.level <= 3
    priority: first-choice + 20

  - id: answering-doubles.cue-suit
    description: My best suit.
    auction: ... @asks-for-suit (P/X)
    call: cheapest x
    when: not x.theirs, x >= 3, not x.major or x.level <= 3
    prefer: [longer, cheaper]
    priority: first-choice + 10

  - id: doubler-raise
    description: Extra values, with four-card support.
    auction: ... X@takeout (any) ?x@forced-answer
    call: cheapest x
    when:
      - x >= 4, x.level <= 3, x.points 17-21, hcp >= 14
      - x.major or hcp <= 17 or not balanced or not stopped
    forcing: invitational
    priority: describe

  - id: doubler-jump-raise
    description: A very strong hand, with four-card support.
    auction: ... X@takeout (any) ?x@forced-answer
    call: 3x
    when: x >= 4, x.major or not balanced or not stopped, x.level = 2, x.points 22-25, hcp >= 17
    forcing: invitational
    priority: describe

  - id: doubler-game
    description: Enough for game, with four-card support.
    auction: ... X@takeout (any) ?M@forced-answer
    call: game M
    when: M >= 4, M.points >= 22
    priority: lesser-choice + 49

  - id: doubler-suit
    description: Too strong for an overcall.
    auction: ... X@takeout (any) bid@forced-answer
    call: cheapest x
    when: x.unbid, x >= 5, hcp 17-20, x.level <= 3, not major_fit
    priority: lesser-choice + 40

  - id: doubler-jump-suit
    description: A very strong hand with a long suit.
    auction: ... X@takeout (any) bid@forced-answer
    call: jump x
    when: x.unbid, x >= 6, hcp 21-22, x.level <= 2, not major_fit
    forcing: invitational
    priority: lesser-choice + 40

  - id: doubler-notrump
    description: Too strong for a notrump overcall.
    auction: ... X@takeout (any) bid@forced-answer
    call: cheapest NT
    when:
      - hcp 18-20 and notrump.level = 1 or hcp 19-21 and notrump.level = 2
      - stopped
      - semi_balanced
      - not major_fit
    priority: lesser-choice + 30

  - id: doubler-jump-notrump
    description: Too strong for a notrump overcall.
    auction: ... X@takeout (any) bid@forced-answer
    call: 2NT
    when: hcp 21-22, notrump.level = 1, stopped, semi_balanced, not major_fit
    forcing: invitational
    priority: lesser-choice + 30

  # Later in the auction both players have described their hands, so the general principles find the games. These
  # rules only make sure that the double is not left in by accident.
  - id: answering-doubles.later-penalty-pass
    description: Turns the double into a penalty double.
    auction: ... X@action
    call: Pass
    for: x
    when: x.standing, not major_fit, x >= 4, x.trump_tricks + level >= 4
    kind: penalty
    priority: game + 4

  - id: answering-doubles.later-fit
    description: The best fit, and no extra values.
    auction: ... X@action (P/XX)
    call: cheapest M
    when: not M.theirs, M + partner.M >= 8 or M.unbid and M >= 4, M.level <= 4
    shares: true
    prefer: [longer, cheaper]
    priority: pass + 19

  - id: answering-doubles.later-long-suit
    description: The best fit, and no extra values.
    auction: ... X@action (P/XX)
    call: cheapest x
    when: not x.theirs, x >= 6 or x + partner.x >= 8 or x.unbid and x >= 5, x.level <= 4
    shares: true
    prefer: [longer, cheaper]
    priority: pass + 18

  - id: answering-doubles.later-notrump
    description: Their suit stopped.
    auction: ... X@action (P/XX)
    call: cheapest NT
    when: stopped, notrump.level = 1 or notrump.level = 2 and hcp + partner.hcp.likely >= 22
    shares: true
    priority: pass + 17

  - id: answering-doubles.later-second-suit
    description: The best fit, and no extra values.
    auction: ... X@action (P/XX)
    call: cheapest x
    when: x.unbid, x >= 4, x.level <= 3
    shares: true
    prefer: [longer, cheaper]
    priority: pass + 16

  - id: answering-doubles.later-preference
    description: The best fit, and no extra values.
    auction: ... X@action (P/XX)
    call: cheapest x
    when: x.ours, x + partner.x.likely >= 7, x.level <= 4
    shares: true
    prefer: [longer, cheaper]
    priority: pass + 15

  - id: answering-doubles.later-anything
    description: The best fit, and no extra values.
    auction: ... X@action (P/XX)
    call: cheapest x
    when: not x.theirs, x >= 3, level <= 2
    shares: true
    prefer: [longer, cheaper]
    priority: pass + 14

  - id: answering-doubles.their-new-suit
    description: Four cards in the suit that they have just bid, and some values.
    auction: (1x) X@takeout (1M)
    call: X
    when: M >= 4, hcp >= 7
    priority: first-choice + 12
