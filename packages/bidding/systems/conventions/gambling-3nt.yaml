format: 1
name: Gambling 3NT
description: An opening 3NT shows a solid minor of seven cards or more, with no ace or king outside.
topic: Openings
also_called: [gambling]

conditions:
  gambling.stoppers:
    - spades.stopper or spades >= 4
    - hearts.stopper or hearts >= 4
    - clubs.stopper or diamonds.stopper
    - clubs >= 1, diamonds >= 1

rules:
  - id: gambling-3nt.opening
    description: "Gambling 3NT: a solid minor, and little else."
    auction: start
    call: 3NT
    for: m
    when: seat <= 3, m >= 7, m.tops = 3, aces = 1, kings = 1, hcp <= 12
    alert: true
    kind: gambling
    priority: describe

  - id: gambling-3nt.slam
    description: "Enough for slam: pass, or correct to diamonds."
    auction: 3NT@gambling (any)
    call: 6C
    when: hand.quick_tricks >= 5, aces >= 2, clubs >= 1, diamonds >= 1
    alert: true
    kind: pass-or-correct
    priority: first-choice

  - id: gambling-3nt.major
    description: To play.
    auction: 3NT@gambling (any)
    call: 4M
    when: M >= 6, M.honours >= 3, hcp >= 13, not M.theirs
    forcing: sign-off
    priority: describe + 45

  - id: gambling-3nt.pass
    description: The other suits are held.
    auction: 3NT@gambling (P/X)
    call: Pass
    when: gambling.stoppers, hcp >= 10
    to_play: true
    priority: describe + 40

  - id: gambling-3nt.game
    description: Pass, or correct to diamonds.
    auction: 3NT@gambling (any)
    call: 5C
    when:
      - clubs >= 2, diamonds >= 2
      - hand.quick_tricks >= 3 or clubs >= 3 and diamonds >= 3 and shortest <= 1
    alert: true
    kind: pass-or-correct
    priority: describe + 35

  - id: gambling-3nt.escape
    description: "Too weak for 3NT: pass, or correct to diamonds."
    auction: 3NT@gambling (P/X)
    call: 4C
    alert: true
    kind: pass-or-correct
    priority: describe + 30

  - id: gambling-3nt.correct
    description: Diamonds are the suit.
    auction: 3NT@gambling (any) ?C@pass-or-correct (P/X)
    call: cheapest D
    when: diamonds >= 7
    forcing: sign-off
    priority: answer + 20

  - id: gambling-3nt.clubs
    description: Clubs are the suit.
    auction: 3NT@gambling (any) ?C@pass-or-correct (P/X)
    call: Pass
    to_play: true
    priority: answer + 10

  - id: gambling-3nt.opener-passes
    description: Has told the whole story, and leaves the rest to partner.
    auction: [3NT@gambling (any) P/X (any), 3NT@gambling (any) bid (bid)]
    call: Pass
    to_play: true
    priority: stop
