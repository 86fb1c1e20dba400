format: 1
game: bridge
name: Michaels and the unusual 2NT
description: A direct cue bid, or a jump to 2NT, shows five cards in each of two suits.

conditions:
  two_suited_values: hcp >= 8 or hcp >= 6 and not vulnerable and texture >= 0

rules:
  - id: michaels-minor
    description: "Michaels cue bid: both majors."
    auction:
      - (1m)
      - (1m) P (1NT)
    call: 2m
    when: spades >= 5, hearts >= 5, two_suited_values
    forcing: round
    alert: true
    priority: 350

  - id: michaels-major
    description: "Michaels cue bid: {oM} and a minor."
    auction:
      - (1M)
      - (1M) P (1NT)
    call: 2M
    when: oM >= 5, clubs >= 5 or diamonds >= 5, hcp >= 8
    forcing: round
    alert: true
    priority: 350

  - id: unusual-minors
    description: "Unusual 2NT: both minors."
    auction:
      - (1M)
      - (1M) P (1NT/2M)
    call: 2NT
    when: clubs >= 5, diamonds >= 5, hcp >= 8
    forcing: round
    alert: true
    priority: 350

  - id: unusual-hearts
    description: "Unusual 2NT: hearts and {om}."
    auction: (1m)
    call: 2NT
    when: hearts >= 5, om >= 5, hcp >= 8
    forcing: round
    alert: true
    priority: 350

  - id: two-suiter-game
    description: To play, whether to make or to preempt.
    auction: ... bid:michaels/2NT:unusual (any)
    call: game M
    when: partner.M >= 5, M >= 3 and M.points >= 13 or M >= 4 and M.points >= 9 or M >= 5
    priority: 350

  - id: michaels-ask
    description: Asks for the minor.
    auction: ... 2M:michaels (P/X)
    call: 2NT
    when: oM <= 1 or oM = 2 and clubs >= 4 and diamonds >= 4, clubs >= 2, diamonds >= 2
    forcing: round
    alert: true
    priority: 330

  - id: two-suiter-preference
    description: Chooses one of partner's suits.
    auction: ... bid:michaels/2NT:unusual (P/X)
    call: cheapest x
    when: partner.x >= 5
    prefer: [longer, cheaper]
    priority: 320

  - id: michaels-minor-shown
    description: The minor.
    auction: ... 2NT:michaels-ask (P/X)
    call: 3m
    when: m >= 5
    priority: 480
