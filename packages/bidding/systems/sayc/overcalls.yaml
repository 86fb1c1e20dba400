format: 1
game: bridge
name: Overcalls
description: Simple overcalls show 8–16 points and a good suit, jumps are weak, and 1NT is 15–18.

conditions:
  # The opponents have bid, and partner has not.
  first_to_act: their_bid, not we_have_bid, not last_chance

rules:
  - id: overcall-1nt
    description: Notrump overcall, with their suit stopped.
    auction:
      - (1C/1D/1H/1S)
      - (bid) P (1D/1H/1S)
    call: 1NT
    when: hcp 15-18, balanced, stopped
    priority: 330

  - id: overcall-2nt
    description: Notrump overcall, with their suit stopped.
    auction:
      - (2D/2H/2S)
      - (2D/2H/2S) P
    call: 2NT
    when: hcp 15-19, semi_balanced, spades <= 4 or balanced, hearts <= 4 or balanced, stopped
    priority: 330

  - id: overcall-3nt
    description: To play.
    auction:
      - (2x/3x)
      - (2x/3x) P
      - (2x) P (3x)
    call: 3NT
    when:
      - x.theirs
      - hcp >= 19 and longest >= 6 or hcp >= 16 and level = 3
      - hcp <= 24
      - shortest >= 2 or longest >= 6
      - spades <= 5
      - hearts <= 5
      - stopped
      - x >= 2
    priority: 328

  - id: overcall-one
    description: Overcall.
    auction: ...
    call: 1x
    when:
      - first_to_act
      - not x.theirs
      - x >= 5
      - hcp >= 10 or x.hcp >= 4 or not balanced
      - hcp 8-16 or hcp = 7 and x.hcp >= 5 or hcp = 17
      - x.honours >= 2 or hcp >= 9 or x.major and x.tops >= 1 or x >= 6
    priority: 310

  - id: overcall-two
    description: Overcall.
    auction: ...
    call: 2x
    when:
      - first_to_act
      - x.level = 2
      - not x.theirs
      - not rho.balanced or rho.hcp <= 14
      - x >= 5
      - hcp 10-17 or hcp = 9 and x >= 6 and x.honours >= 3
      - points >= 12 or x >= 6
      - any:
          - x >= 6
          - x.honours >= 3
          - x.honours >= 2 and hcp >= 12 and shortest <= 1
          - hcp >= 13 and x.honours >= 2
          - x.major and hcp >= 13
    priority: 309

  - id: overcall-three
    description: Overcall.
    auction: ...
    call: 3x
    when:
      - first_to_act
      - x.level = 3
      - not x.theirs
      - lho.hcp + rho.hcp <= 19
      - x >= 5
      - hcp 10-18
      - points >= 14 or x >= 6 and x.points >= 15
      - x >= 6 or x.honours >= 3 and hcp >= 14 or second >= 5
    priority: 308

  - id: overcall-four
    description: Overcall.
    auction: ...
    call: 4x
    when:
      - first_to_act
      - x.level = 4
      - not x.theirs
      - x >= 6 or x >= 5 and second >= 5
      - hcp >= 10
      - x.points >= 15 or x.major and x >= 7
      - x.honours >= 2
    priority: 307

  - id: overcall-over-notrump
    description: Natural overcall.
    auction:
      - (1NT)
      - (1NT) P
      - (1NT) P (2C/2D/2H)
    call: 2x
    when:
      - not x.theirs
      - hcp 8-16
      - x >= 6 and points >= 11 or x = 5 and second >= 4 and shortest <= 1 and points >= 12 and x.honours >= 2
    priority: 309

  - id: jump-overcall-game
    description: Preemptive overcall.
    auction: ...
    call: 4M
    when:
      - first_to_act
      - M.level <= 3
      - not M.theirs
      - hcp 5-13
      - M >= 8 or M = 7 and tricks >= 7 and M.honours >= 2 and shortest <= 1 and second >= 3
    priority: 320

  - id: jump-overcall-four
    description: Preemptive overcall.
    auction: ...
    call: 4m
    when: first_to_act, m.level <= 3, not m.theirs, hcp 4-10, m >= 8
    priority: 318

  - id: jump-overcall-three
    description: Weak jump overcall.
    auction: ...
    call: 3x
    when:
      - first_to_act
      - level = 1
      - not x.theirs
      - hcp 5-10
      - x >= 7 or x = 6 and x.level = 2 and x.honours >= 3 and not vulnerable and hcp <= 8
      - x.honours >= 2
    priority: 316

  - id: jump-overcall-two
    description: Weak jump overcall.
    auction: ...
    call: 2x
    when: first_to_act, x.level = 1, not x.theirs, hcp 5-10, x = 6, x.honours >= 2, hcp <= 9 or x.honours >= 3
    priority: 315

  # Advancing partner's overcall
  - id: advance-preemptive-game
    description: Preemptive raise.
    auction: ... ?M:overcall-*/?M:jump-overcall* (any)
    call: 4M
    when: M + partner.M >= 10, hcp <= 10, M.points >= 6, not balanced or not vulnerable
    priority: 345

  - id: advance-cue
    description: "Cue bid: a good raise of partner's suit."
    auction: ... 1x:overcall-*/2x:overcall-* (any)
    call: cheapest y
    when:
      - y.theirs
      - y.level <= 2 or y.level = 3 and y.rank < x.rank
      - x >= 3
      - x.points >= 11
      - hcp >= 8
      - x.major or hcp >= 11 and not stopped
    forcing: round
    alert: true
    prefer: cheaper
    priority: 340

  - id: advance-preemptive-raise
    description: Preemptive raise.
    auction: ... 1x:overcall-* (any)
    call: 3x
    when: x >= 4, x.level = 2, hcp 3-7, x.points >= 5, not vulnerable or shortest <= 1
    priority: 335

  - id: advance-raise
    description: Single raise.
    auction: ... 1x:overcall-*/2x:overcall-* (any)
    call: cheapest x
    when: x >= 3, x.level = 2 and x.points 6-10 or x.level = 3 and x.points 8-12, hcp >= 5
    priority: 330

  - id: advance-new-suit
    description: A good suit of my own.
    auction: ... 1x:overcall-*/2x:overcall-* (any)
    call: cheapest y
    when:
      - not y.theirs
      - y >= 5
      - x <= 2 or not x.major and y.major
      - hcp <= 15
      - any:
          - y.level = 1 and hcp >= 8
          - y.level = 2 and points >= 11 and hcp >= 9 and y.honours >= 2
          - y.level = 3 and y >= 6 and points >= 12
    priority: 300

  - id: advance-1nt
    description: Their suit stopped.
    auction: ... 1x:overcall-* (any)
    call: 1NT
    when: hcp 8-11, stopped, not major_fit
    priority: 290

  - id: advance-cue-minimum
    description: A minimum overcall.
    auction: ... ?x:overcall-* (any) bid:advance-cue (P/X)
    call: cheapest x
    when: x.points <= 13 or x.points <= 14 and not x.major, x.level <= 3
    priority: 300
