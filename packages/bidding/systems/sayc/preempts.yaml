format: 1
game: bridge
name: Preempts
description: Long suits and weak hands, sounder when vulnerable.

rules:
  - id: open-preempt-four
    description: Preempt.
    auction: start
    call: 4M
    when: hcp 5-11, M >= 8 or M = 7 and second >= 4 and M.honours >= 3, tricks >= 7 or not vulnerable
    priority: 220

  - id: open-preempt-minor
    description: Preempt.
    auction: start
    call: 4m
    when: seat <= 3, hcp 4-10, m >= 8, tricks >= 7 or not vulnerable
    priority: 215

  - id: open-preempt-three
    description: Preempt.
    auction: start
    call: 3x
    when:
      - seat <= 3
      - hcp 4-10
      - x >= 7 or x = 6 and x.rank = 1 and x.honours >= 3 and not vulnerable and hcp >= 6 and not four_card_major
      - x.honours >= 2 or not vulnerable and hcp >= 5
      - not vulnerable or tricks >= 5
    priority: 210

  - id: preempt-game
    description: To play, whether to make or to preempt.
    auction: 3M:open-preempt* (any)
    call: 4M
    when:
      - any:
          - M >= 1 and hcp >= 16
          - M >= 2 and M.points >= 15
          - M >= 3 and M.points >= 12
          - M >= 4
          - M = 3 and not vulnerable
    forcing: sign-off
    priority: 330

  - id: preempt-new-suit
    description: A good suit of my own.
    auction: 3x:open-preempt* (P/X)
    call: 3M
    when: hcp >= 15, M >= 6 or M = 5 and M.honours >= 3
    forcing: round
    priority: 320

  - id: preempt-3nt
    description: To play.
    auction: 3x:open-preempt* (any)
    call: 3NT
    when: hcp >= 16 or hcp >= 15 and x >= 3, x >= 2 or hcp >= 19, stopped
    forcing: sign-off
    priority: 310

  - id: preempt-minor-game
    description: To play, whether to make or to preempt.
    auction: 3m:open-preempt*/4m:open-preempt* (any)
    call: 5m
    when: m >= 2 and hcp >= 16 or m >= 4 and m.points >= 12 or m >= 5
    forcing: sign-off
    priority: 300

  - id: preempt-minor-raise
    description: Raises the preempt, and does not invite.
    auction: 3m:open-preempt* (any)
    call: 4m
    when: m >= 3, hcp <= 13, not vulnerable, m >= 4 or hcp >= 8
    forcing: sign-off
    priority: 290

  - id: preemptor-passes
    description: Has told the whole story, and leaves the rest to partner.
    auction: ... ?x:open-preempt*/?x:weak-two/?x:jump-overcall* (any) any (any)
    call: Pass
    when: me.actions = 1, me.bid.x, not invited
    priority: 430
