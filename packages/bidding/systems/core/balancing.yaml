format: 1
name: Balancing
description: When a pass would end the auction, partner may hold values, so a player bids with about a king less.

conditions:
  balancing_seat: their_bid, last_chance, not we_have_bid, not game_bid

  # When the opponents have a fit, so do we. When both have bid and found none, it is safer to defend.
  balancing.worth_the_level:
    any:
      - x.level = 1
      - x.level = 2 and points >= 9 and they.fit >= 8
      - x.level = 2 and level = 1 and points + x >= 14 and lho.hcp + rho.hcp <= 13
      - x.level = 2 and points >= 13 and lho.hcp + rho.hcp <= 17
      - x.level = 3 and points >= 13 and rho.actions = 0
      - x.level = 3 and x >= 6 and points >= 10 and they.fit >= 8 and lho.hcp + rho.hcp <= 19

rules:
  - id: balance-2nt
    description: Balancing notrump.
    auction: (1x) P
    call: 2NT
    when: hcp 19-21, balanced, stopped
    kind: strong-notrump
    priority: describe + 30

  - id: balance-jump
    description: A good suit and an opening bid.
    auction: (1x) P
    call: jump y
    when: y >= 6, second <= 4, hcp 13-16, y.honours >= 2, y.level = 1
    priority: describe + 15

  - id: overcall-balancing
    description: Balancing overcall.
    auction: ...
    call: cheapest x
    when:
      - balancing_seat, not x.theirs, not lho.balanced or lho.hcp <= 14
      - x >= 5, x.major or x >= 6 or not takeout_shape
      - hcp 6-15 or hcp 16-17 and level >= 2
      - balancing.worth_the_level
    kind: overcall
    priority: describe + 10

  - id: balance-1nt
    description: Balancing notrump.
    auction: (1x) P
    call: 1NT
    when: hcp 11-15, balanced, stopped
    priority: describe + 8

  - id: balancing.game
    description: Balancing overcall.
    auction: [(3x/4x) P, (2x/3x) P (4x) P]
    call: 4M
    when: not M.theirs, M.level = 4, M >= 6, M.honours >= 2, hcp >= 10, M.points >= 14
    kind: overcall
    priority: describe + 7

  - id: takeout-balancing
    description: Takeout double.
    auction: [(1x/2x/3x) P, (1x) P (2x) P, (bid) P (1x) P (2x) P, (1x) P (1NT) P (2x) P]
    call: X
    when:
      - not artificial_bid
      - short_in_their_suits or hcp >= 13 and level = 1
      - support_for_unbid_suits or hcp >= 15 and level = 1
      - hcp >= 6 + 2 * level
    kind: takeout
    priority: describe + 5
