format: 1
name: Reverse Drury
description: A passed hand's 2♣ over a major is a good raise, and opener rebids the major with a light hand.
topic: Over a suit
also_called: [reverse-drury]

rules:
  - id: major-responses.passed-limit-raise
    enabled: false

  - id: drury.raise
    description: "Drury: a good raise of {M}."
    auction: 1M (P/X)
    call: 2C
    when:
      - me.passed_hand
      - M + partner.M >= 8 or M = 3
      - M.points >= 10
      - hcp >= 9 or M.points >= 11 and hcp >= 7 and M <= 4
    forcing: round
    alert: true
    kind: drury
    agrees: M
    priority: first-choice + 5

  - id: drury.preemptive-raise
    description: Preemptive raise.
    auction: 1M
    call: 3M
    when: me.passed_hand, M >= 4, hcp 3-7, shortest <= 1, M.points <= 10
    priority: describe + 46

  - id: drury.game
    description: Enough for game.
    auction: 1M (P/X) 2C@drury (any)
    call: 4M
    when: M.points >= 15, hcp >= 13
    priority: first-choice + 40

  - id: drury.full-opening
    description: A full opening bid.
    auction: 1M (P/X) 2C@drury (P/X)
    call: 2D
    when: hcp >= 12, M.points >= 13
    forcing: round
    alert: true
    priority: first-choice + 35

  - id: drury.light
    description: "A light opening: no game."
    auction: 1M (P/X) 2C@drury (any)
    call: 2M
    forcing: sign-off
    priority: first-choice + 30

  - id: drury.accept
    description: A maximum.
    auction: 1M (P/X) 2C@drury (P/X) 2D (P/X)
    call: 4M
    when: M.points >= 13 or M.points = 12 and M >= 4
    priority: first-choice + 40

  - id: drury.invite
    description: Nearly a maximum.
    auction: 1M (P/X) 2C@drury (P/X) 2D (P/X)
    call: 3M
    when: M.points = 12
    forcing: invitational
    priority: first-choice + 35

  - id: drury.minimum
    description: A minimum for the raise.
    auction: 1M (P/X) 2C@drury (P/X) 2D (P/X)
    call: 2M
    priority: first-choice + 30

  - id: drury.last-word
    description: Enough for game.
    auction: 1M (P/X) 2C@drury (P/X) 2D (P/X) 3M
    call: 4M
    when: M.points + texture >= 13
    priority: first-choice + 30

  - id: drury.stop
    description: Content to play here.
    auction: 1M (P/X) 2C@drury (P/X) 2D (P/X) 2M
    call: Pass
    priority: first-choice + 30
