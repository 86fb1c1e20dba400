format: 1
name: Looking for a major
description: The answers and later rounds that new minor forcing and checkback share.

conditions:
  major_ask.values:
    - hcp + partner.hcp.high >= 25, M = 5 or M >= 6 and hcp + partner.hcp.high >= 26 and oM >= 4

  major_ask.maximum: hcp >= me.hcp.high, hcp > me.hcp

rules:
  - id: looking-for-a-major.other-major
    description: Four {oM}.
    auction: ... 1M (any) 1NT/2NT @major-ask (P/X)
    call: cheapest oM
    when: oM >= 4, not oM.ours, not oM.theirs
    forcing: round
    priority: answer + 22

  - id: looking-for-a-major.jump-support
    description: Three-card support, and a maximum.
    auction: ... 1M (any) 1NT @major-ask (P/X)
    call: 3M
    when: M >= 3, major_ask.maximum
    forcing: game
    priority: answer + 20

  - id: looking-for-a-major.support
    description: Three-card support.
    auction: ... 1M (any) 1NT/2NT @major-ask (any)
    call: cheapest M
    when: M >= 3, M.level <= 3
    priority: answer + 18

  - id: looking-for-a-major.no-major-over-2nt
    description: No fit in a major.
    auction: ... 2NT @major-ask (P/X)
    call: 3NT
    priority: answer + 10

  # The question was only an invitation, and opener has a minimum.
  - id: looking-for-a-major.stop
    description: Content to play here.
    auction: ... @major-ask (P/X) 2H/2S/2NT
    call: Pass
    when: hcp + partner.hcp.max <= 24, notrump.standing or major_fit and shortest >= 2 and second <= 3
    priority: describe

  - id: looking-for-a-major.fit-invitation
    description: "A fit: bid game with more than a minimum."
    auction: ... @major-ask (P/X) 2M
    call: 3M
    when: M + partner.M >= 8, hcp + partner.hcp.likely <= 24, M.points + partner.M.points.likely <= 25
    forcing: invitational
    priority: lesser-choice + 45

  - id: looking-for-a-major.fit-game
    description: To play.
    auction: ... @major-ask (P/X) 2M/3M
    call: 4M
    when: M + partner.M >= 8, M.points + partner.M.points.likely <= 30
    priority: lesser-choice + 40

  - id: looking-for-a-major.notrump-invitation
    description: "No fit yet: bid game with more than a minimum."
    auction: ... @major-ask (P/X) 2D/2H/2S
    call: 2NT
    when: not major_fit, hcp + partner.hcp.likely <= 24
    forcing: invitational
    priority: lesser-choice + 35
