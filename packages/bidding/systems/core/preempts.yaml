format: 1
name: Preempts
description: Long suits and weak hands, sounder when vulnerable.

rules:
  - id: open-preempt-four
    description: Preempt.
    auction: start
    call: 4M
    when: hcp 5-11, M >= 8 or M = 7 and second >= 4 and M.honours >= 3, tricks >= 7 or not vulnerable
    kind: preempt
    priority: second-choice + 20

  - id: preempts.open-five
    description: Preempt.
    auction: start
    call: 5m
    when: seat <= 3, hcp 5-11, m >= 9 or m = 8 and second >= 4, m.honours >= 2
    kind: preempt
    priority: second-choice + 17

  - id: open-preempt-minor
    description: Preempt.
    auction: start
    call: 4m
    when: seat <= 3, hcp 4-10, m >= 8, tricks >= 7 or not vulnerable
    kind: preempt
    priority: second-choice + 15

  - id: open-preempt-three
    description: Preempt.
    auction: start
    call: 3x
    when:
      - seat <= 3, hcp 4-10
      - any:
          - x >= 7
          # There is no weak two in clubs.
          - x = 6 and x.rank = 1 and x.honours >= 3 and not vulnerable and hcp >= 6 and not four_card_major
      - x.honours >= 2 or not vulnerable and hcp >= 5
      - not vulnerable or tricks >= 5
    kind: preempt
    priority: second-choice + 10

  - id: preempt-game
    description: To play, whether to make or to preempt.
    auction: 3M@preempt (any)
    call: 4M
    when:
      any:
        - M >= 1 and hcp >= 16
        - M >= 2 and M.points >= 15
        - M >= 2 and aces >= 3
        - M >= 3 and M.points >= 12
        - M >= 4
        - M = 3 and not vulnerable
    forcing: sign-off
    priority: describe + 30

  - id: preempt-new-suit
    description: A good suit of my own.
    auction: 3x@preempt (P/X)
    call: 3M
    when: points >= 16, M >= 6 or M = 5 and M.honours >= 3
    forcing: round
    priority: describe + 20

  - id: preempts.own-game
    description: To play.
    auction: [3x@preempt (any), 4x@preempt (any)]
    call: 4M
    when: not M.theirs, hcp >= 15, M >= 7 or M = 6 and M.honours >= 4, M.level = 4
    forcing: sign-off
    priority: describe + 15

  - id: preempt-3nt
    description: To play.
    auction: 3x@preempt (any)
    call: 3NT
    when: hcp >= 16 or hcp >= 15 and x >= 3, x >= 2 or hcp >= 19, stopped
    forcing: sign-off
    priority: describe + 10

  - id: preempt-minor-game
    description: To play, whether to make or to preempt.
    auction: 3m@preempt/4m@preempt (any)
    call: 5m
    when: m >= 2 and hcp >= 16 or m >= 4 and m.points >= 12 or m >= 5
    forcing: sign-off
    priority: describe

  - id: preempt-minor-raise
    description: Raises the preempt, and does not invite.
    auction: 3m@preempt (any)
    call: 4m
    when: m >= 3, hcp <= 13, not vulnerable, m >= 4 or hcp >= 8
    forcing: sign-off
    priority: lesser-choice + 40

  - id: preempts.support
    description: Support for partner's suit.
    auction: 3x@preempt (P/X) 3M (P/X)
    call: 4M
    when: M >= 3 or M = 2 and M.tops >= 1
    priority: answer + 10

  - id: preempts.no-support
    description: No support for partner's suit.
    auction: 3x@preempt (P/X) 3M
    call: cheapest x
    priority: answer + 5

  - id: preemptor-passes
    description: Has told the whole story, and leaves the rest to partner.
    auction: ... ?x@preempt (any) any (any)
    call: Pass
    when: me.actions = 1, me.bid.x, not invited
    priority: stop
