format: 1
game: bridge
name: Over interference
description: Responder's bids after an overcall or a takeout double.

rules:
  - id: overcalled-cue-raise
    description: "Cue bid: a raise to game or beyond."
    auction: 1M (1x/2x)
    call: cheapest x
    when: x.theirs, M >= 3, M.points >= 13 and hcp >= 11 or M.level = 3 and M.points >= 12 and hcp >= 9
    forcing: game
    alert: true
    priority: 342

  - id: overcalled-limit-raise
    description: Limit raise.
    auction: 1M (bid)
    call: 3M
    when: M.level = 2, M >= 3, M.points 11-12, hcp >= 8
    forcing: invitational
    priority: 340

  - id: overcalled-raise
    description: Competitive raise.
    auction: 1M (bid)
    call: cheapest M
    when:
      - M >= 3
      - hcp >= 5
      - not notrump.standing or hcp <= 8
      - M.level = 2 and M.points 6-10 or M.level = 3 and M.points 8-11
    priority: 338

  - id: overcalled-weak-game
    description: Preemptive raise.
    auction: 1M (bid)
    call: 4M
    when: M >= 4, M.points >= 11, hcp <= 10
    priority: 337

  - id: overcalled-one-level
    description: A new suit.
    auction: 1x (1y)
    call: 1M
    when: M >= 5 or M = 4 and y.rank = 2, hcp >= 6
    forcing: round
    priority: 320

  - id: overcalled-new-suit
    description: A new suit.
    auction: 1x (bid)
    call: cheapest y
    when:
      - not y.theirs
      - not notrump.standing
      - y >= 5
      - not major_fit
      - any:
          - y.level = 2 and hcp >= 10
          - y.level = 2 and y.major and points >= 10 and hcp >= 8
          - y.level = 3 and hcp >= 11 and points >= 13
      - y.major or hcp >= 12 or spades.theirs and hearts <= 3 or not four_card_major
    forcing: round
    priority: 315

  - id: overcalled-3nt
    description: Their suit stopped, and enough for game.
    auction: 1x (1y/2y/3y)
    call: 3NT
    when: hcp 13-18, stopped, not major_fit
    priority: 290

  - id: overcalled-2nt
    description: Their suit stopped.
    auction: 1x (1y/2y)
    call: 2NT
    when: hcp 11-12, stopped, not major_fit
    forcing: invitational
    priority: 285

  - id: overcalled-minor-cue
    description: "Cue bid: enough for game, with no stopper."
    auction: 1m (1x/2x)
    call: cheapest x
    when: x.theirs, hcp >= 13
    forcing: game
    alert: true
    priority: 282

  - id: overcalled-minor-limit
    description: Limit raise.
    auction: 1m (bid)
    call: 3m
    when: m.level = 2, m >= 4, hcp 10-12
    forcing: invitational
    priority: 280

  - id: overcalled-1nt
    description: Their suit stopped.
    auction: 1x (1y)
    call: 1NT
    when: hcp 7-10, stopped, semi_balanced
    priority: 275

  - id: overcalled-minor-raise
    description: Competitive raise.
    auction: 1m (bid)
    call: cheapest m
    when: m >= 4, hcp >= 6, m.level = 2 or m.level = 3 and m >= 5 and points >= 8, hcp <= 12
    priority: 270

  - id: overcalled-notrump-double
    description: Penalty double.
    auction: 1x (1NT)
    call: X
    when: hcp >= 9
    forcing: sign-off
    priority: 350

  - id: overcalled-notrump-suit
    description: To play.
    auction: 1x (1NT)
    call: 2y
    when: y >= 6 or y = 5 and y.honours >= 3, hcp 5-8
    forcing: sign-off
    priority: 300

  - id: doubled-jordan
    description: "Jordan 2NT: a limit raise or better."
    auction: 1x (X)
    call: 2NT
    when:
      - x >= 4 or x.major and x = 3 and shortest <= 1
      - x.major or x >= 5 and not four_card_major
      - x.points >= 11
      - hcp >= 9
    forcing: round
    alert: true
    priority: 350

  - id: doubled-one-level
    description: A new suit.
    auction: 1x (X)
    call: 1y
    when: y >= 4, hcp >= 6, y.major or y >= 5, hcp <= 9 or y >= 5, not major_fit
    forcing: round
    prefer: [longer, cheaper]
    priority: 325

  - id: doubled-redouble
    description: The hand belongs to us.
    auction: 1x (X)
    call: XX
    when: hcp >= 10
    priority: 320

  - id: doubled-preemptive-raise
    description: Preemptive raise.
    auction: 1x (X)
    call: 3x
    when: x >= 5 or x.major and x >= 4, hcp 3-8, x.points >= 5
    priority: 315

  - id: doubled-raise
    description: Single raise.
    auction: 1x (X)
    call: 2x
    when: x >= 4 or x.major and x >= 3, hcp 5-9
    priority: 310

  - id: doubled-weak-jump
    description: Weak jump.
    auction: 1x (X)
    call: jump y
    when: y >= 6, hcp 3-8, y.honours >= 2, y.level = 1 or y >= 7 or y.honours >= 3
    forcing: sign-off
    priority: 330

  - id: doubled-two-level
    description: A long suit, and not forcing.
    auction: 1x (X)
    call: 2y
    when: y.level = 2, y >= 6 or y = 5 and y.honours >= 3, hcp 6-9
    priority: 300

  - id: doubled-1nt
    description: Natural.
    auction: 1x (X)
    call: 1NT
    when: hcp 7-9, semi_balanced
    priority: 290

  - id: jordan-minimum
    description: A minimum.
    auction: 1x (X) 2NT:doubled-jordan (P/X)
    call: 3x
    when: x.points <= 14
    priority: 300

  - id: sos-redouble
    description: "SOS redouble: asks partner for a rescue."
    auction: 1m (X) P
    call: XX
    when: last_chance, m <= 3, hcp <= 14
    forcing: round
    alert: true
    priority: 300

  - id: sos-rescue
    description: The rescue.
    auction: ... XX:sos-redouble
    call: cheapest x
    when: not x.standing
    forcing: sign-off
    prefer: [longer, cheaper]
    priority: 480
