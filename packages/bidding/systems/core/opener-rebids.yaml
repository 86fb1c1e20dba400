format: 1
name: Opener's rebids
description: Opener shows a minimum, a medium or a maximum hand.

conditions:
  game_try_values: M + partner.M >= 8, M.points + texture >= 17, M.points >= 16, not game_bid

  # The rebids in notrump take the balanced hands that the 1NT opening leaves.
  rebid.one_notrump_range:
    any:
      - card.notrump >= 14 and hcp >= 11 and hcp < card.notrump
      - card.notrump <= 13 and hcp > card.notrump.max and hcp <= 17

  rebid.two_notrump_range: hcp > card.notrump.max, hcp >= 18 or card.notrump >= 14, hcp <= 21

rules:
  - id: rebid-raise-game
    description: Maximum raise.
    auction: 1x (any) 1M (any)
    call: game M
    when: M >= 4, M.points >= 19, hcp >= 15
    priority: first-choice + 30

  - id: rebid-raise-jump
    description: Medium raise.
    auction: 1x (any) 1M (any)
    call: 3M
    when: M >= 4, M.points 16-18, hcp >= 13, M.level = 2
    forcing: invitational
    priority: first-choice + 25

  - id: rebid-raise
    description: Minimum raise.
    auction: 1x (any) 1M (any)
    call: 2M
    when: M + partner.M >= 8, hcp <= 15
    priority: first-choice + 20

  - id: rebid-2nt
    description: Too strong to open 1NT.
    auction: 1x (any) 1y (any)
    call: 2NT
    when: rebid.two_notrump_range, balanced, stopped
    forcing: invitational
    priority: first-choice + 10

  - id: rebid-jump-shift
    description: "Jump shift: a maximum, with a second suit."
    auction: 1x (any) 1D/1H/1S/1NT
    call: jump z
    when: points >= 19, hcp >= 18 or hcp = 17 and z >= 5, z >= 4, z.level = 1 or z.rank < x.rank, z.unbid
    forcing: game
    priority: first-choice + 5

  # A weak notrumper's balanced hand has extra values, which only a rebid in notrump shows.
  - id: rebid-one-level
    description: A second suit.
    auction: 1x (any) 1y (P/X)
    call: 1M
    when: M >= 4, hcp <= 18, not balanced or card.notrump >= 14
    prefer: cheaper
    priority: first-choice

  - id: opener-rebids.game-over-1nt
    description: To play.
    auction: 1x (any) 1NT
    call: 3NT
    when: hcp + partner.hcp.low >= 25, balanced
    priority: describe + 46

  - id: rebid-2nt-over-1nt
    description: Bid game with more than a minimum.
    auction: 1x (any) 1NT
    call: 2NT
    when: hcp 17-18, semi_balanced, longest <= 5, second <= 3 or balanced, hcp + partner.hcp.low <= 25
    forcing: invitational
    priority: describe + 45

  - id: rebid-1nt
    description: Balanced, and outside the range of a 1NT opening.
    auction: 1x (any) 1y (any)
    call: 1NT
    when: hcp 11-17, balanced, forced or stopped and hcp >= 14
    priority: describe + 40

  - id: rebid-jump-reverse
    description: "Jump shift: a maximum, with a second suit."
    auction: 1x 1NT
    call: 3z
    when: z.rank > x.rank, hcp >= 19, z >= 4, x >= 5
    forcing: game
    priority: describe + 36

  - id: rebid-reverse
    description: "Reverse: extra values, and the first suit is longer."
    auction: 1x (any) 1D/1H/1S/1NT (any)
    call: 2z
    when:
      - z.rank > x.rank, z.level = 2, z.unbid
      - points >= 17, hcp >= 16 or z >= 5 and hcp >= 14
      - z >= 4, x >= 5, x > z
    forcing: round
    kind: reverse
    priority: describe + 35

  - id: rebid-game
    description: Maximum, with a long strong suit.
    auction: 1M (any) 1S/1NT (any)
    call: game M
    when: M >= 7 and points >= 19 or M >= 6 and hcp >= 18
    priority: describe + 32

  - id: rebid-3nt
    description: Maximum, with a long minor.
    auction: 1m (any) 1D/1H/1S/1NT (any)
    call: 3NT
    when: m >= 6, hcp >= 18, stopped
    priority: describe + 31

  - id: rebid-jump
    description: Medium, with a good long suit.
    auction: 1x (any) 1D/1H/1S/1NT (any)
    call: 3x
    when:
      - x.level = 2, x >= 6, second <= 4, points >= 17
      - hcp 15-18 or hcp = 14 and x >= 7
      - hcp >= 16 or x >= 7 or not partner.bid.notrump
    forcing: invitational
    priority: describe + 30

  - id: rebid-long-suit
    description: Minimum, with a long suit.
    auction: 1x (any) 1D/1H/1S/1NT (any)
    call: 2x
    when:
      - x >= 6
      - hcp <= 15
      - second <= 3 or x >= 7 or x.major and hcp <= 13 and second = 4 and hearts != 4
    priority: describe + 25

  - id: rebid-second-suit
    description: A second suit.
    auction: 1x (any) 1D/1H/1S/1NT (any)
    call: 2z
    when:
      - z.rank < x.rank, z >= 4, hcp <= 18, not balanced, z.unbid
      - rho.passed or rho.doubled or z >= 5 or hcp >= 14
    priority: describe + 20

  - id: rebid-diamond-jump
    description: Medium raise.
    auction: 1C 1D
    call: 3D
    when: diamonds >= 4, points 16-18
    forcing: invitational
    priority: describe + 19

  - id: rebid-diamond-raise
    description: Minimum raise.
    auction: 1C 1D
    call: 2D
    when: diamonds >= 4, points <= 15
    priority: describe + 18

  - id: rebid-off-shape-1nt
    description: Balanced, and outside the range of a 1NT opening.
    auction: 1x (any) 1y
    call: 1NT
    when: rebid.one_notrump_range, longest = 4 or x = 5 and y = 1 and second = 4 and x.honours <= 2
    priority: describe + 12

  - id: rebid-raise-three
    description: Minimum raise.
    auction: 1x (any) 1M
    call: 2M
    when: M = 3, shortest <= 1, hcp <= 15, x <= 5
    priority: describe + 11

  - id: opener-rebids.long-suit
    description: Minimum, with a long suit.
    auction: 1x (any) 1D/1H/1S/1NT
    call: 2x
    when: x >= 6, hcp <= 16
    priority: describe + 16

  - id: rebid-suit
    description: Minimum, with a long suit.
    auction: 1x (any) 1y
    call: 2x
    when: x >= 5, hcp <= 15 or hcp = 16 and x = 5
    priority: describe + 10

  - id: rebid-off-shape-2nt
    description: Too strong to open 1NT.
    auction: 1x (any) 1y
    call: 2NT
    when: hcp 17-19, longest <= 5
    forcing: invitational
    priority: describe + 4

  - id: rebid-four-four-four-one
    description: A second suit.
    auction: 1x (any) 1y
    call: 2z
    when: hcp 15-18, z >= 3, z.rank < x.rank, not z.theirs
    priority: describe + 3

  - id: two-over-one-game
    description: Support, with extra values.
    auction: 1x 2M
    call: 4M
    when: M.rank < x.rank, M >= 3, M.points 16-18
    priority: first-choice + 30

  - id: two-over-one-raise
    description: Support.
    auction: 1x 2M
    call: 3M
    when: M.rank < x.rank, M >= 3, not partner.passed_hand
    forcing: round
    priority: first-choice + 25

  - id: two-over-one-3nt
    description: Too strong to open 1NT.
    auction: 1x 2y
    call: 3NT
    when: y.rank < x.rank, hcp 18-19, balanced
    priority: first-choice + 10

  - id: two-over-one-second-suit
    description: A second suit.
    auction: 1x 2y
    call: 2z
    when:
      - y.rank < x.rank
      - z.rank < x.rank
      - z >= 4
      - x <= 5 or hcp <= 14 or z.hcp >= 3
      - not partner.passed_hand
    forcing: round
    priority: first-choice + 5

  - id: two-over-one-jump
    description: Extra values, with a good long suit.
    auction: 1x 2y
    call: 3x
    when: y.rank < x.rank, x >= 6, points >= 17, hcp >= 15
    forcing: game
    priority: first-choice + 2

  - id: two-over-one-reverse
    description: A second suit, with extra values.
    auction: 1x 2y
    call: cheapest z
    when:
      - y.rank < x.rank, z.rank > x.rank or z.level = 3, z >= 4, x >= 5 or not balanced
      - hcp >= 13, points >= 16 or hcp >= 15 or z.level = 2 and points >= 14
    forcing: game
    priority: first-choice

  - id: two-over-one-minor-strong
    description: Strong support.
    auction: 1x 2m
    call: 4m
    when: m.rank < x.rank, m >= 4, m.points >= 19, shortest <= 1
    forcing: game
    agrees: m
    priority: describe + 46

  - id: two-over-one-minor-raise
    description: Support.
    auction: 1x 2m
    call: 3m
    when:
      - m.rank < x.rank, m >= 4, not partner.passed_hand
      - not x.major or x = 5 or m.points >= 16
      - m.points >= 14 or not x.major and not balanced
    forcing: round
    priority: describe + 45

  - id: two-over-one-2nt
    description: No fit, and no long suit.
    auction: 1x 2y
    call: 2NT
    when: y.rank < x.rank, hcp <= 17 and balanced or hcp <= 14 and longest = 4, not partner.passed_hand
    forcing: round
    priority: describe + 40

  - id: two-over-one-rebid
    description: No extra values, and nothing else to show.
    auction: 1x 2y
    call: 2x
    when: y.rank < x.rank, x >= 5, not partner.passed_hand
    forcing: round
    priority: describe + 30

  - id: two-over-one-off-shape
    description: Extra values, and no long suit.
    auction: 1x 2y
    call: 3NT
    when: y.rank < x.rank, hcp >= 15, longest = 4
    priority: describe + 20

  - id: raise-game
    description: To play.
    auction: 1M (any) 2M (any)
    call: game M
    when:
      - M + partner.M >= 8
      - M.points >= 20 or M.points + texture >= 19
      - hcp >= 12
      - not game_bid or their_bid
    forcing: sign-off
    priority: first-choice

  - id: raise-try-suit
    description: Game try in a second suit.
    auction: 1M (any) 2M
    call: cheapest x
    when: game_try_values, x >= 4, not x.theirs, M <= 5
    forcing: round
    prefer: [longer, cheaper]
    kind: game-try
    agrees: M
    priority: describe + 40

  - id: raise-try-notrump
    description: Game try with a balanced hand.
    auction: 1M (any) 2M
    call: 2NT
    when: hcp 17-18, balanced, stopped, not game_bid
    forcing: invitational
    priority: describe + 38

  - id: raise-try
    description: "Game try: bid game with a maximum."
    auction: 1M (any) 2M (P/X)
    call: 3M
    when: game_try_values
    forcing: invitational
    priority: describe + 35

  - id: raise-try-accept
    description: Accepts the game try.
    auction: ... 2M ?x:raise-try-suit (P/X)
    call: 4M
    when:
      any:
        - M.points >= 9
        - M.points >= 8 and x.hcp >= 2
        - M.points >= 8 and x <= 2
        - M.points >= 7 and x.hcp >= 4
    forcing: sign-off
    priority: describe + 40

  - id: raise-try-decline
    description: Declines the game try.
    auction: ... 2M ?x@game-try (P/X)
    call: 3M
    forcing: sign-off
    priority: describe + 30
