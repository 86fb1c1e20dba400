format: 1
name: Weak jump shifts
description: A jump in a new suit by responder shows six cards and too little to respond, in place of a strong hand.
topic: Over a suit

rules:
  - id: jump-shift
    enabled: false

  - id: weak-jump-shifts.jump
    description: "Weak jump shift: a long suit, and very little else."
    auction: [1x, 1x (bid)]
    call: jump y
    when:
      - not y.theirs, y.level <= 2, not notrump.standing, hcp 2-6, not major_fit
      - y >= 7 or y = 6 and y.level = 1 or y = 6 and y.honours >= 2 and not vulnerable
      - y.hcp >= 1, hcp <= 5 or y.level = 2 or contested
    kind: [preempt, weak-jump-shift]
    priority: describe + 12

  - id: weak-jump-shifts.game
    description: To play.
    auction: ... ?M@weak-jump-shift (any)
    call: 4M
    when: M >= 2 and M.points >= 20 or M >= 3 and M.points >= 18 or M >= 4 and M.points >= 15
    forcing: sign-off
    priority: describe + 40

  - id: weak-jump-shifts.notrump
    description: To play.
    auction: ... ?m@weak-jump-shift (any)
    call: 3NT
    when: hcp >= 19, m >= 3, stopped, unbid_suits_held
    forcing: sign-off
    priority: describe + 35

  - id: weak-jump-shifts.raise
    description: Raises the preempt, and does not invite.
    auction: ... 2x@weak-jump-shift (any)
    call: 3x
    when: x >= 3, contested or x >= 4
    forcing: sign-off
    priority: describe + 30

  - id: weak-jump-shifts.own-suit
    description: An even longer suit.
    auction: ... ?x@weak-jump-shift
    call: cheapest y
    when: me.bid.y, y >= 7, x <= 1, y.level <= 3
    forcing: sign-off
    priority: describe + 20

  - id: weak-jump-shifts.pass
    description: Content to play here.
    auction: ... ?x@weak-jump-shift
    call: Pass
    when: hcp <= 20
    priority: describe + 10
