format: 1
name: Michaels and the unusual 2NT
description: A direct cue bid, or a jump to 2NT, shows five cards in each of two suits.
topic: Competition
also_called: [michaels, unusual-2nt]

rules:
  - id: michaels-over-minor
    description: "Michaels cue bid: both majors."
    auction: [(1m), (1m) P (1NT), (1m) P]
    call: 2m
    when: spades >= 5, hearts >= 5, two_suited_values
    forcing: round
    alert: true
    kind: two-suiter
    priority: first-choice

  - id: michaels-over-major
    description: "Michaels cue bid: {oM} and a minor."
    auction: [(1M), (1M) P (1NT), (1M) P]
    call: 2M
    when: oM >= 5, clubs >= 5 or diamonds >= 5, hcp >= 8
    forcing: round
    alert: true
    kind: [two-suiter, major-and-minor]
    priority: first-choice

  - id: michaels-over-weak-two
    description: "Michaels cue bid: {oM} and a minor."
    auction: (2M)
    call: 3M
    when: M.theirs, oM >= 5, clubs >= 5 or diamonds >= 5, hcp >= 13
    forcing: round
    alert: true
    kind: two-suiter
    priority: first-choice

  - id: two-suiters.majors-over-preempt
    description: "Michaels cue bid: both majors."
    auction: (2m/3m)
    call: cheapest m
    when: m.theirs, spades >= 5, hearts >= 5, hcp >= 11
    forcing: round
    alert: true
    kind: two-suiter
    priority: first-choice

  - id: unusual-minors
    description: "Unusual 2NT: both minors."
    auction: [(1M), (1M) P (1NT/2M)]
    call: 2NT
    when: clubs >= 5, diamonds >= 5, hcp >= 8
    forcing: round
    alert: true
    kind: two-suiter
    priority: first-choice

  - id: unusual-hearts
    description: "Unusual 2NT: hearts and {om}."
    auction: (1m)
    call: 2NT
    when: hearts >= 5, om >= 5, hcp >= 8
    forcing: round
    alert: true
    kind: two-suiter
    priority: first-choice

  - id: unusual-over-notrump
    description: "Unusual 2NT: both minors."
    auction: [(1NT), (1NT) P]
    call: 2NT
    when: clubs >= 5, diamonds >= 5, hcp >= 8
    forcing: round
    alert: true
    kind: two-suiter
    priority: first-choice

  - id: two-suiters.unbid-suits
    description: "Unusual 2NT: both unbid suits."
    auction: (1x) P (1y/2y)
    call: 2NT
    when:
      - they.suits = 2, shape.four_in_unbid_suits, second >= 5, hcp >= 8, hcp <= 11 or shortest = 0
      - not vulnerable or hcp >= 10, level = 1
    forcing: round
    alert: true
    kind: pick-a-suit
    priority: first-choice

  - id: two-suiter-game
    description: To play, whether to make or to preempt.
    auction: ... @two-suiter (any)
    call: game M
    when:
      - partner.M >= 5
      - M >= 3 and M.points >= 14 or M >= 2 and hcp >= 16 or M >= 4 and M.points >= 11 or M >= 5
    priority: first-choice

  - id: two-suiter-invite
    description: A good fit.
    auction: ... @two-suiter (P/X)
    call: 3M
    when: partner.M >= 5, M.level = 2, M >= 4 and M.points >= 7 or M = 3 and M.points >= 11
    forcing: invitational
    priority: describe + 40

  - id: michaels-ask
    description: Asks for the minor.
    auction: ... 2M@major-and-minor (P/X)
    call: 2NT
    when: oM <= 1 or oM = 2 and clubs >= 3 and diamonds >= 3
    forcing: round
    alert: true
    priority: describe + 30

  - id: two-suiter-major
    description: Chooses one of partner's suits.
    auction: ... 2NT@two-suiter (P/X)
    call: 3H
    when: partner.hearts >= 5, hearts >= 3
    priority: describe + 25

  - id: two-suiter-preference
    description: Chooses one of partner's suits.
    auction: ... @two-suiter (P/X)
    call: cheapest x
    when: partner.x >= 5, me.actions = 0
    prefer: [longer, cheaper]
    priority: describe + 20

  - id: michaels-minor-strong
    description: The minor, with a strong hand.
    auction: ... 2NT:michaels-ask (P/X)
    call: 4m
    when: m >= 5, hcp >= 16
    forcing: invitational
    priority: answer + 25

  - id: michaels-minor-shown
    description: The minor.
    auction: ... 2NT:michaels-ask (P/X)
    call: 3m
    when: m >= 5
    priority: answer + 20

  - id: michaels-minor-chosen
    description: Content to play here.
    auction: ... 2NT:michaels-ask (P/X) 3m
    call: Pass
    when: hcp <= 11, m >= 3
    priority: second-choice

  - id: two-suiters.strong-game
    description: A very strong two-suiter.
    auction: ... @two-suiter (any) 2M/3M (any)
    call: 4M
    when: M >= 5, M.points >= 22
    priority: describe + 10

  - id: two-suiters.strong-raise
    description: "A strong two-suiter: bid game with a useful card or two."
    auction: ... @two-suiter (any) 2M (any)
    call: 3M
    when: M >= 5, M.points >= 18
    forcing: invitational
    priority: describe + 5
