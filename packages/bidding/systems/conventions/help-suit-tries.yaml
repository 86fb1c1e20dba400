format: 1
name: Help-suit game tries
description: After a major is raised to two, a new suit asks partner to bid game with help in that suit.
topic: Over a suit
also_called: [help-suit-game-tries]

conditions:
  help.needed_in_x: x >= 3, x.tops <= 1, not x.theirs

rules:
  - id: raise-try-suit
    enabled: false

  - id: help-suit-tries.by-opener
    description: "Game try: asks for help in {x}."
    auction: 1M (any) 2M (P/X)
    call: cheapest x
    when: game_try_values, help.needed_in_x
    forcing: round
    alert: true
    prefer: [longer, cheaper]
    kind: [game-try, help-suit]
    agrees: M
    priority: describe + 40

  - id: help-suit-tries.by-responder
    description: "Game try: asks for help in {x}."
    auction: 1y (any) 1M (any) 2M (P/X)
    call: cheapest x
    when: M.points + texture 11-12, hcp >= 9, help.needed_in_x
    forcing: round
    alert: true
    prefer: [longer, cheaper]
    kind: [game-try, help-suit]
    agrees: M
    priority: describe + 40

  - id: help-suit-tries.accept
    description: Accepts, with help in {x} or a maximum.
    auction: ... 2M (P/X) ?x@help-suit (any)
    call: 4M
    when:
      any:
        # A maximum accepts any try.
        - M.points >= me.M.points.high
        - x <= 1
        - x.hcp >= 3 and M.points >= me.M.points.likely - 1
        - x <= 2 and M >= 4 and M.points >= me.M.points.likely
    forcing: sign-off
    priority: describe + 40

  - id: help-suit-tries.decline
    description: Declines the game try.
    auction: ... 2M (P/X) ?x@help-suit (P/X)
    call: 3M
    forcing: sign-off
    priority: describe + 30
