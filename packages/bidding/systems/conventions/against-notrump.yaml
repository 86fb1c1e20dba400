format: 1
name: Against 1NT
description: The hands and the later rounds that Cappelletti, Landy and DONT share.

conditions:
  defence.values: hcp 8-15 or hcp 6-7 and last_chance and shortest <= 1

  defence.both_majors:
    - spades >= 4, hearts >= 4, spades + hearts >= 9, defence.values
    - spades.hcp + hearts.hcp >= 5, hcp >= 10 or spades + hearts >= 10 or not vulnerable

  defence.one_suit: x >= 6, x.honours >= 2, defence.values, points >= 11 or not vulnerable

rules:
  - id: against-notrump.game
    description: To play.
    auction: ... @majors (any)
    call: 4M
    when: M >= 4, M.points >= 14 or M >= 5 and M.points >= 11
    priority: describe + 45

  - id: against-notrump.invitation
    description: "A fit: bid game with more than a minimum."
    auction: ... @majors (P/X)
    call: 3M
    when: M >= 4, M.points >= 11 or M >= 5 and M.points >= 8 or M.standing and M.points >= 10
    forcing: invitational
    priority: describe + 40

  - id: against-notrump.long-minor
    description: A long suit, and no fit for the majors.
    auction: ... 2m@majors (P/X)
    call: Pass
    when: m >= 6, spades <= 2, hearts <= 2
    to_play: true
    priority: describe + 35

  - id: against-notrump.stay-in-hearts
    description: Prefers hearts.
    auction: ... 2H@majors (P/X)
    call: Pass
    when: hearts >= spades
    to_play: true
    priority: describe + 30

  - id: against-notrump.preference
    description: Prefers this major.
    auction: ... @majors (P/X)
    call: 2M
    prefer: [longer, cheaper]
    priority: describe + 20

  - id: against-notrump.compete
    description: Competes, with a fit.
    auction: ... @majors (bid)
    call: cheapest M
    when: M >= 4 or M = 3 and M.level = 2 and hcp >= 6, M.level = 2 or M.level = 3 and M.points >= 7
    prefer: [longer, cheaper]
    priority: describe + 20

  - id: against-notrump.raise
    description: A maximum, with five of this major.
    auction: ... @majors (any) 2M (P/X)
    call: 3M
    when: M >= 5, M.points >= 17
    forcing: invitational
    priority: describe + 20

  - id: against-notrump.stay
    description: Content to play here.
    auction: ... @majors (any) 2M (P/X)
    call: Pass
    priority: describe + 10

  - id: against-notrump.relay
    description: "Asks for the suit: pass if this is it."
    auction: ... @one-suiter (P/X/XX)
    call: step 1
    alert: true
    kind: asks-which
    priority: describe + 20

  - id: against-notrump.own-major
    description: A good suit of my own.
    auction: ... @one-suiter (P/X)
    call: 2M
    when: M >= 6, M.honours >= 3
    forcing: sign-off
    priority: describe + 30

  - id: against-notrump.this-is-it
    description: This is the suit.
    auction: ... ?x@asks-which (P/X)
    call: Pass
    when: x >= 6 or x >= 4 and longest <= 5
    to_play: true
    priority: answer + 20

  - id: against-notrump.the-suit
    description: My long suit.
    auction: [... @one-suiter (any) @asks-which (any), ... @one-suiter (any) P/X (any)]
    call: cheapest x
    when: x >= 6, x.level <= 2 or x.level = 3 and our_bid or x.level = 3 and x >= 7
    priority: answer + 10
