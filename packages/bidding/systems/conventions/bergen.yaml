format: 1
name: Bergen raises
description: >-
  With four trumps for a major, 3♣ is a constructive raise, 3♦ a limit raise, and three of the major is weak.
topic: Over a suit
also_called: [bergen-raises]

rules:
  # By a passed hand, and after a double or an overcall, the raises are natural.
  - id: major-limit-raise
    enabled: false

  - id: bergen.limit
    description: "Bergen: a limit raise with four trumps."
    auction: 1M
    call: 3D
    when: not me.passed_hand, M >= 4, M.points 11-12, hcp >= 8
    forcing: round
    alert: true
    kind: bergen
    agrees: M
    priority: describe + 43

  - id: bergen.constructive
    description: "Bergen: a constructive raise with four trumps."
    auction: 1M
    call: 3C
    when: not me.passed_hand, M >= 4, M.points <= 12, hcp 7-10
    forcing: round
    alert: true
    kind: bergen
    agrees: M
    priority: describe + 42

  - id: bergen.preemptive
    description: Preemptive raise.
    auction: 1M
    call: 3M
    when: not me.passed_hand, M >= 4, hcp 2-6, M.points >= 4
    priority: describe + 41

  - id: bergen.game
    description: Enough for game.
    auction: 1M 3m@bergen (any)
    call: 4M
    when: M.points + texture + partner.M.points.likely >= 26
    priority: describe + 40

  - id: bergen.try
    description: Asks for game with a maximum.
    auction: 1M 3C@bergen (P/X)
    call: 3D
    when: M.points + texture + partner.M.points.high >= 26
    forcing: round
    alert: true
    priority: describe + 35

  - id: bergen.sign-off
    description: No game.
    auction: 1M 3m@bergen (P/X)
    call: 3M
    forcing: sign-off
    priority: describe + 30

  - id: bergen.accept
    description: A maximum.
    auction: 1M 3C@bergen (P/X) 3D (P/X)
    call: 4M
    when: M.points >= 10
    forcing: sign-off
    priority: describe + 40

  - id: bergen.decline
    description: A minimum.
    auction: 1M 3C@bergen (P/X) 3D (P/X)
    call: 3M
    forcing: sign-off
    priority: describe + 30
