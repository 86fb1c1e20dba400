format: 1
name: Takeout doubles
description: Through 4♦, a double shows opening values and the unbid suits, or any very strong hand.
topic: Competition

rules:
  - id: takeout-strong
    description: Takeout double, or a hand too strong to overcall.
    auction: ...
    call: X
    when:
      - their_bid, not we_have_bid, not artificial_bid, not notrump.standing
      - level <= 3 or level = 4 and hearts.level = 4
      - hcp >= 18 or hcp = 17 and tricks >= 9
      # A player who passed when such a hand could double has merely come in late.
      - me.hcp.max >= 18
    shares: true
    kind: takeout
    priority: describe + 25

  - id: takeout-both-majors
    description: Takeout double.
    auction: (1m)
    call: X
    when: spades 3-4, hearts 3-4, m <= 1, spades + hearts + hcp >= 19, four_card_major
    kind: takeout
    priority: describe + 12

  - id: takeout-long-minor
    description: Takeout double.
    auction: (1M/2M)
    call: X
    when: oM = 4, M <= 1, longest = 5, second = 4, diamonds >= 3, clubs >= 3, hcp >= 12
    kind: takeout
    priority: describe + 12

  - id: takeout-one-suit
    description: Takeout double.
    auction: [(1x/2x/3x/4C/4D), (1x) P (1NT/2x/3x), (2x) P (3x)]
    call: X
    when:
      - not artificial_bid or notrump.standing, takeout_shape
      # The better the shape, the fewer points it takes.
      - any:
          - hcp >= 12
          - hcp >= 9 + level and shortest <= 1
          - hcp >= 11 and spades >= 4 and hearts >= 4
      - level <= 2 or hcp >= 14 or hcp >= 12 and shortest <= 1
    kind: takeout
    priority: describe + 5

  - id: takeout-two-suits
    description: Takeout double, with both unbid suits.
    auction: (1x) P (1y/2y)
    call: X
    when: not artificial_bid, hcp >= 11, shape.four_in_unbid_suits
    kind: takeout
    priority: describe + 5

  # Opener's minor may be short, so length in it is no bar.
  - id: takeout-doubles.over-their-raise
    description: Takeout double of the suit that they have raised.
    auction: [(1x) P (1M) P (2M), (1x) P (1M) P (2M) P]
    call: X
    when: oM >= 4, M <= 2, hcp >= 14 or hcp >= 12 and M <= 1, longest <= 5
    kind: takeout
    priority: describe + 5

  - id: takeout-off-shape
    description: Takeout double.
    auction: (1x/2x)
    call: X
    when:
      - x.theirs
      - x = 3
      - support_for_unbid_suits
      - hcp >= 14 or hcp = 13 and level = 1 and four_card_major
    kind: takeout
    priority: describe + 4

  - id: double-notrump
    description: Penalty double.
    auction: [(1NT), (1NT) P]
    call: X
    when: not me.passed_hand, hcp >= 16 or hcp >= 15 and rho.hcp + lho.hcp <= 13
    forcing: sign-off
    kind: penalty
    priority: describe + 25

  - id: double-notrump-rescue
    description: Too weak to defend.
    auction: [(1NT) X@penalty, (1NT) P X@penalty]
    call: 2x
    when: hcp <= 4, x >= 5
    forcing: sign-off
    priority: stop + 15

  - id: double-game-preempt
    description: "A strong hand: pass, or bid a long suit."
    auction: [(4M), (4M) P, (2M/3M) P (4M)]
    call: X
    when: hcp >= 16
    priority: describe

  - id: takeout-doubles.pull-game-double
    description: A long suit, and little defence.
    auction: ... X:double-game-preempt
    call: cheapest x
    when: not x.theirs, x >= 6 or x = 5 and x.level = 4, shortest <= 1 or x.level = 4
    priority: describe

  - id: lead-directing-double
    description: Asks for a lead of {x}.
    auction: ... (2C/2D/2H/3C/3D/3H/4C/4D/5C/5D/5H)
    call: X
    for: x
    when:
      - artificial_bid
      - x.standing
      - not we_have_bid
      - lho.actions >= 1
      - x >= 5
      - x.honours >= 3
      - x.tops >= 2
    forcing: sign-off
    priority: describe
