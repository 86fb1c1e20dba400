format: 1
name: New minor forcing
description: After opener's rebid in notrump, responder's bid of an unbid minor asks about the majors.
topic: Later rounds
choice: After a 1NT rebid
also_called: [nmf]
replaces: [checkback]
includes: [looking-for-a-major]

rules:
  - id: new-minor-forcing.ask
    description: "New minor forcing: at least an invitation, with five {M}."
    auction: 1m 1M 1NT
    call: 2om
    when: major_ask.values
    forcing: round
    alert: true
    kind: major-ask
    priority: describe + 40

  - id: new-minor-forcing.ask-after-hearts
    description: "New minor forcing: at least an invitation, with five spades."
    auction: 1H 1S 1NT
    call: 2m
    for: M
    when: M.rank = 4, major_ask.values, hearts <= 2
    forcing: round
    alert: true
    prefer: [longer, cheaper]
    kind: major-ask
    priority: describe + 40

  - id: new-minor-forcing.ask-over-2nt
    description: "New minor forcing: asks about the majors."
    auction: 1m 1M 2NT
    call: 3om
    when: M = 5 or M = 4 and oM = 4, hcp + partner.hcp >= 24
    forcing: game
    alert: true
    kind: major-ask
    priority: describe + 40

  - id: new-minor-forcing.maximum
    description: No fit in a major, and a maximum.
    auction: ... 1NT @major-ask (P/X)
    call: 3NT
    when: major_ask.maximum
    priority: answer + 12

  - id: new-minor-forcing.minimum
    description: No fit in a major, and a minimum.
    auction: ... 1NT @major-ask (P/X)
    call: 2NT
    priority: answer + 10
