format: 1
name: Overcalls
description: A simple overcall shows a good suit, 1NT a strong balanced hand, and a jump what the card says.

conditions:
  first_to_act: their_bid, not we_have_bid, not last_chance

  overcall.good_suit_at_two:
    any:
      - x >= 6
      - x.honours >= 3
      - x.honours >= 2 and hcp >= 12 and shortest <= 1
      - x.honours >= 2 and hcp >= 13
      - x.major and hcp >= 13
      - x.major and hcp >= 12 and x.tops >= 2
      - hcp >= 15

  overcall.weak_jumps: card.jump_overcalls = weak

rules:
  - id: overcall-1nt
    description: Notrump overcall, with their suit stopped.
    auction: [(1C/1D/1H/1S), (bid) P (1D/1H/1S)]
    call: 1NT
    when: hcp 15-18, balanced, stopped, not me.passed_hand
    priority: describe + 30

  - id: overcall-2nt
    description: Notrump overcall, with their suit stopped.
    auction: [(2D/2H/2S), (2D/2H/2S) P]
    call: 2NT
    when: hcp 15-19, semi_balanced, spades <= 4 or balanced, hearts <= 4 or balanced, stopped
    kind: strong-notrump
    priority: describe + 30

  - id: overcall-3nt
    description: To play.
    auction: [(2x/3x), (2x/3x) P, (2x) P (3x)]
    call: 3NT
    when:
      - x.theirs, x >= 2, stopped
      - hcp >= 19 and longest >= 6 or hcp >= 16 and level = 3, hcp <= 24
      - shortest >= 2 or longest >= 6, spades <= 5, hearts <= 5
    priority: describe + 28

  - id: overcalls.strong-jump
    description: Strong jump overcall.
    auction: [(1C/1D/1H/1S), (bid) P (1D/1H/1S)]
    call: jump x
    when: card.jump_overcalls = strong, not x.theirs, x >= 6, x.honours >= 3, hcp 15-19
    forcing: invitational
    priority: describe + 27

  - id: overcalls.intermediate-jump
    description: Intermediate jump overcall.
    auction: [(1C/1D/1H/1S), (bid) P (1D/1H/1S)]
    call: jump x
    when: card.jump_overcalls = intermediate, not x.theirs, x >= 6, x.honours >= 2, hcp 11-15
    priority: describe + 17

  - id: jump-overcall-game
    description: Preemptive overcall.
    auction: ...
    call: 4M
    when:
      - first_to_act, M.level <= 3, not M.theirs, hcp 5-13
      - M >= 8 or M = 7 and tricks >= 7 and M.honours >= 2 and shortest <= 1 and second >= 3
    kind: [jump-overcall, preempt]
    priority: describe + 20

  - id: jump-overcall-four
    description: Preemptive overcall.
    auction: ...
    call: 4m
    when: first_to_act, m.level <= 3, not m.theirs, hcp 4-10, m >= 8
    kind: [jump-overcall, preempt]
    priority: describe + 18

  - id: jump-overcall-three
    description: Weak jump overcall.
    auction: ...
    call: 3x
    when:
      - first_to_act, level = 1, not x.theirs, hcp 5-10, x.honours >= 2
      - overcall.weak_jumps or x.level = 1
      - x >= 7 or x = 6 and x.level = 2 and x.honours >= 3 and not vulnerable and hcp <= 8
    kind: [jump-overcall, preempt]
    priority: describe + 16

  - id: jump-overcall-two
    description: Weak jump overcall.
    auction: ...
    call: 2x
    when:
      - overcall.weak_jumps, first_to_act, x.level = 1, not x.theirs
      - hcp 5-10, x = 6, x.honours >= 2, hcp <= 9 or x.honours >= 3
    kind: [jump-overcall, preempt]
    priority: describe + 15

  - id: overcall-one
    description: Overcall.
    auction: ...
    call: 1x
    when:
      - first_to_act, not x.theirs, x >= 5
      - hcp 8-17 or hcp = 7 and x.hcp >= 5
      # A light overcall needs a suit worth leading, or some shape.
      - hcp >= 10 or x.hcp >= 4 or not balanced
      - any:
          - x.honours >= 2
          - hcp >= 9
          - x.major and x.tops >= 1
          - x >= 6
          - not balanced and not vulnerable
    kind: overcall
    priority: describe + 10

  - id: overcall-two
    description: Overcall.
    auction: ...
    call: 2x
    when:
      - first_to_act, x.level = 2, not x.theirs, not rho.balanced or rho.hcp <= 14
      - x >= 5, overcall.good_suit_at_two
      - hcp 10-17 or hcp = 9 and x >= 6 and x.honours >= 3
      - points >= 12 or x >= 6
      - not they.forced or x >= 6 or level = 1
    kind: overcall
    priority: describe + 9

  - id: overcall-over-notrump
    description: Natural overcall.
    auction: [(1NT), (1NT) P, (1NT) P (2C/2D/2H)]
    call: 2x
    when:
      - not x.theirs, hcp 8-16
      - any:
          - x >= 6 and points >= 11
          - x = 5 and second >= 4 and shortest <= 1 and points >= 12 and x.honours >= 2
    kind: overcall
    priority: describe + 9

  - id: overcall-three
    description: Overcall.
    auction: ...
    call: 3x
    when:
      - first_to_act, x.level = 3, not x.theirs, lho.hcp + rho.hcp <= 19
      - hcp 10-18, points >= 14 or x >= 6 and x.points >= 15
      - any:
          - x >= 6
          - x = 5 and x.honours >= 3 and hcp >= 14 and lho.hcp + rho.hcp <= 14
          - x = 5 and second = 5
    kind: overcall
    priority: describe + 8

  - id: overcall-four
    description: Overcall.
    auction: ...
    call: 4x
    when:
      - first_to_act, x.level = 4, not x.theirs, lho.hcp + rho.hcp <= 22
      - x >= 6 or x = 5 and second = 5, x.honours >= 2
      - hcp >= 10, x.points >= 15 or x.major and x >= 7
    kind: overcall
    priority: describe + 7

  - id: overcalls.five
    description: A long, strong suit.
    auction: ...
    call: 5x
    when:
      - their_bid, not we_have_bid, level = 4, x.level = 5, not x.theirs, lho.hcp + rho.hcp <= 19
      - x >= 7, x.honours >= 3, tricks >= 9
    priority: describe + 6

  # A takeout double usually comes first with these.
  - id: overcalls.very-strong
    description: Overcall.
    auction: ...
    call: cheapest x
    when: their_bid, not we_have_bid, not x.theirs, x.level <= 3, x >= 5, hcp >= 18
    kind: overcall
    priority: otherwise + 10

  - id: advance-preemptive-game
    description: Preemptive raise.
    auction: ... ?M@overcall/?M@jump-overcall (any)
    call: 4M
    when: M + partner.M >= 10, hcp <= 10, M.points >= 6, not balanced or not vulnerable
    priority: describe + 45

  - id: advance-cue
    description: "Cue bid: a good raise of partner's suit."
    auction: ... 1x@overcall/2x@overcall (any)
    call: cheapest y
    when:
      - y.theirs, y.level <= 2 or y.level = 3 and y.rank < x.rank
      - x >= 3, x.points >= 11, hcp >= 9, hcp + partner.hcp.high >= 22
      - x.major or hcp >= 11 and not stopped
    forcing: round
    alert: true
    prefer: cheaper
    agrees: x
    priority: describe + 40

  - id: advance-preemptive-raise
    description: Preemptive raise.
    auction: ... 1x@overcall (any)
    call: 3x
    when: x >= 4, x.level = 2, hcp 3-7, x.points >= 5, not vulnerable or shortest <= 1
    priority: describe + 35

  - id: advance-raise
    description: Single raise.
    auction: ... 1x@overcall/2x@overcall (any)
    call: cheapest x
    when: x >= 3, x.level = 2 and x.points 6-10 or x.level = 3 and x.points 8-12, hcp >= 5
    priority: describe + 30

  - id: advance-new-suit
    description: A good suit of my own.
    auction: ... 1x@overcall/2x@overcall (any)
    call: cheapest y
    when:
      - not y.theirs, y >= 5, hcp <= 15, x <= 2 or not x.major and y.major
      - any:
          - y.level = 1 and hcp >= 8
          - y.level = 2 and points >= 11 and hcp >= 9 and y.honours >= 2
          - y.level = 3 and y >= 6 and points >= 12
    priority: describe

  - id: advance-1nt
    description: Their suit stopped.
    auction: ... 1x@overcall (any)
    call: 1NT
    when: hcp 8-11, stopped, not major_fit
    priority: lesser-choice + 40

  - id: advance-cue-minimum
    description: A minimum overcall.
    auction: ... ?x@overcall (any) bid:advance-cue (P/X)
    call: cheapest x
    when: x.points <= 13 or x.points <= 14 and not x.major, x.level <= 3
    priority: describe

  # An overcall needs a major or a stopper opposite before it goes to game, so the cue bid comes first.
  - id: overcalls.strong-cue
    description: "Cue bid: a strong hand, looking for the best game."
    auction: ... 1x@overcall/2x@overcall (P/X)
    call: cheapest y
    when: y.theirs, y.level <= 3, hcp >= 16, not stopped or four_card_major
    forcing: round
    alert: true
    prefer: cheaper
    priority: lesser-choice + 30
