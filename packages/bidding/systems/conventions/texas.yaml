format: 1
name: Texas transfers
description: Over 1NT or 2NT, 4♦ shows hearts and 4♥ shows spades, with six or more and enough for game.
topic: Over notrump
also_called: [texas-transfers]

conditions:
  # A hand that only hopes for slam goes slowly. One that wants to ask for aces sets trumps here first.
  texas.values:
    - M >= 6, oM <= 3, not M.theirs
    - M.points + partner.hcp >= 26 or M.points + partner.hcp >= 25 and hcp + partner.hcp >= 23
    - hcp + partner.hcp <= 28 or M.points + partner.hcp >= 32 or contested

rules:
  - id: texas.hearts
    description: Texas transfer to hearts.
    auction: [1NT (P/X/2C/2D/2S/3C), (bid) 1NT, 2NT (P/X), ... 2NT@strong-notrump (P/X)]
    call: 4D
    for: M
    when: M.rank = 3, texas.values
    forcing: round
    alert: true
    kind: texas
    agrees: M
    priority: first-choice + 10

  - id: texas.spades
    description: Texas transfer to spades.
    auction: [1NT (P/X/2C/2D/2H/3C), (bid) 1NT, 2NT (P/X), ... 2NT@strong-notrump (P/X)]
    call: 4H
    for: M
    when: M.rank = 4, texas.values
    forcing: round
    alert: true
    kind: texas
    agrees: M
    priority: first-choice + 10

  - id: texas.complete
    description: Completes the transfer.
    auction: ... @texas (any)
    call: 4M
    when: M.agreed
    priority: answer + 20
