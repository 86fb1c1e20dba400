format: 1
name: Over interference
description: Responder's bids after an overcall or a takeout double.

rules:
  - id: overcalled-notrump-double
    description: Penalty double.
    auction: 1x (1NT)
    call: X
    when: hcp >= 9
    forcing: sign-off
    kind: penalty
    priority: first-choice

  - id: overcalled-cue-raise
    description: "Cue bid: a raise to game or beyond."
    auction: 1M (1x/2x/3x)
    call: cheapest x
    when:
      - x.theirs, x.level <= 3 or x.rank < M.rank and M.points >= 16, M + partner.M >= 8
      - M.points >= 13 and hcp >= 11 or M.level = 3 and M.points >= 12 and hcp >= 9
    forcing: game
    alert: true
    agrees: M
    priority: describe + 42

  - id: overcalled-limit-raise
    description: Limit raise.
    auction: 1M (bid)
    call: 3M
    when: M.level = 2, M + partner.M >= 8, M.points 11-12, hcp >= 8
    forcing: invitational
    priority: describe + 40

  - id: overcalled-raise
    description: Competitive raise.
    auction: 1M (bid)
    call: cheapest M
    when:
      - M >= 3, hcp >= 5, not notrump.standing or artificial_bid or hcp <= 8
      - M.level = 2 and M.points 6-10 or M.level = 3 and M.points 8-11 and M + partner.M >= 8
    priority: describe + 38

  - id: overcalled-weak-game
    description: Preemptive raise.
    auction: 1M (bid)
    call: 4M
    when: M >= 4, M.points >= 11, hcp <= 10
    priority: describe + 37

  - id: overcalled-one-level
    description: A new suit.
    auction: 1x (1y)
    call: 1M
    when: M >= 4, hcp >= 6
    forcing: round
    priority: describe + 20

  - id: overcalled-new-suit
    description: A new suit.
    auction: 1x (bid)
    call: cheapest y
    when:
      - not y.theirs, not notrump.standing, y >= 5, not major_fit
      - any:
          - y.level = 2 and hcp >= 10
          - y.level = 2 and y.major and points >= 10 and hcp >= 8
          - y.level = 3 and hcp >= 11 and points >= 13
      - y.major or hcp >= 12 or spades.theirs and hearts <= 3 or not four_card_major
    forcing: round
    priority: describe + 15

  # A negative double takes this call where the card has one.
  - id: interference.penalty-double
    description: Penalty double.
    auction: 1x (1y/2y/3y)
    call: X
    when:
      - y.theirs
      - not major_fit
      - hcp >= 8
      - y >= 5 or y = 4 and level >= 2
      - y.trump_tricks >= 2 or level = 3 and hcp >= 11
    forcing: sign-off
    kind: penalty
    priority: describe + 10

  - id: overcalled-notrump-suit
    description: To play.
    auction: 1x (1NT)
    call: 2y
    when: y >= 6 or y = 5 and y.honours >= 3, hcp 5-8
    forcing: sign-off
    priority: describe

  - id: overcalled-3nt
    description: Their suit stopped, and enough for game.
    auction: 1x (1y/2y/3y)
    call: 3NT
    when: hcp 13-18, stopped, not major_fit
    priority: lesser-choice + 40

  - id: overcalled-2nt
    description: Their suit stopped.
    auction: 1x (1y/2y)
    call: 2NT
    when: hcp 11-12, stopped, not major_fit
    forcing: invitational
    priority: lesser-choice + 35

  - id: overcalled-minor-cue
    description: "Cue bid: enough for game, with no stopper."
    auction: 1m (1x/2x)
    call: cheapest x
    when: x.theirs, hcp >= 13
    forcing: game
    alert: true
    priority: lesser-choice + 32

  - id: overcalled-minor-limit
    description: Limit raise.
    auction: 1m (bid)
    call: 3m
    when: m.level = 2, m >= 4, hcp 10-12
    forcing: invitational
    priority: lesser-choice + 30

  - id: overcalled-1nt
    description: Their suit stopped.
    auction: 1x (1y)
    call: 1NT
    when: hcp 7-10, stopped, semi_balanced
    priority: lesser-choice + 25

  - id: overcalled-minor-raise
    description: Competitive raise.
    auction: 1m (bid)
    call: cheapest m
    when: m >= 4, hcp 6-12, m.level = 2 or m.level = 3 and m >= 5 and points >= 8
    priority: lesser-choice + 20

  - id: interference.four-card-minor
    description: A new suit.
    auction: 1x (1y/2y)
    call: 2m
    when: not m.theirs, m.level = 2, m >= 4, hcp >= 11
    forcing: round
    prefer: [longer, cheaper]
    priority: lesser-choice + 15

  - id: doubled-jordan
    description: "Jordan 2NT: a limit raise or better."
    auction: 1x (X)
    call: 2NT
    when:
      - x >= 4 or x.major and x + partner.x >= 8 and shortest <= 1
      - x.major or x >= 5 and not four_card_major
      - x.points >= 11, hcp >= 9
    forcing: round
    alert: true
    agrees: x
    priority: first-choice

  - id: doubled-weak-jump
    description: Weak jump.
    auction: 1x (X)
    call: jump y
    when: y >= 6, hcp 3-7, y.honours >= 2, y.level = 1 or y >= 7 or y.honours >= 3, not major_fit
    forcing: sign-off
    priority: describe + 30

  - id: doubled-one-level
    description: A new suit.
    auction: 1x (X)
    call: 1y
    when: y >= 4, hcp >= 6, y.major or y >= 5, hcp <= 9 or y >= 5, not major_fit
    forcing: round
    prefer: [longer, cheaper]
    priority: describe + 25

  - id: doubled-redouble
    description: The hand belongs to us.
    auction: 1x (X)
    call: XX
    when: hcp >= 10
    kind: penalty
    priority: describe + 20

  - id: doubled-preemptive-raise
    description: Preemptive raise.
    auction: 1x (X)
    call: 3x
    when: x >= 5 or x.major and x >= 4, hcp 3-8, x.points >= 5
    priority: describe + 15

  - id: doubled-raise
    description: Single raise.
    auction: 1x (X)
    call: 2x
    when: x >= 4 or x.major and x >= 3, hcp 5-9
    priority: describe + 10

  - id: doubled-two-level
    description: A long suit, and not forcing.
    auction: 1x (X)
    call: 2y
    when: y.level = 2, y >= 6 or y = 5 and y.honours >= 3, hcp 6-9
    priority: describe

  - id: doubled-1nt
    description: Natural.
    auction: 1x (X)
    call: 1NT
    when: hcp 7-9, semi_balanced
    priority: lesser-choice + 40

  - id: jordan-minimum
    description: A minimum.
    auction: 1x (X) 2NT:doubled-jordan (P/X)
    call: 3x
    when: x.points <= 14
    priority: describe

  - id: interference.after-redouble
    description: Content to play here, redoubled.
    auction: 1x (X) XX
    call: Pass
    priority: describe

  - id: sos-redouble
    description: "SOS redouble: asks partner for a rescue."
    auction: 1m (X) P
    call: XX
    when: last_chance, m <= 3, hcp <= 14
    forcing: round
    alert: true
    kind: rescue
    priority: describe

  - id: sos-rescue
    description: The rescue.
    auction: ... XX@rescue
    call: cheapest x
    when: not x.standing, not x.theirs
    forcing: sign-off
    prefer: [longer, cheaper]
    priority: answer + 20

  - id: takeout-reopening
    description: Reopening double, for takeout.
    auction: [1x (1y/2y/3y) P, 1x (1y) P (2y)]
    call: X
    when:
      - y.theirs, y <= 2 or hcp >= 18
      - x <= 5 or x = 6 and hcp >= 13 and y <= 1 and support_for_unbid_suits or hcp >= 18
      - second <= 4 or hcp >= 18
      - support_for_unbid_suits or hcp >= 16
      - last_chance and level <= 2 or hcp >= 15
    kind: takeout
    priority: describe + 20

  - id: reopening-notrump
    description: Too strong to open 1NT.
    auction: 1x (1y) P
    call: 1NT
    when: hcp 18-19, balanced, stopped
    priority: describe + 25
