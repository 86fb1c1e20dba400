format: 1
game: bridge
name: Balancing
description: When a pass would end the auction, partner may hold values, so a player bids with about a king less.

conditions:
  balancing_seat: their_bid, last_chance, not we_have_bid, not game_bid

rules:
  - id: balance-1nt
    description: Balancing notrump.
    auction: (1x) P
    call: 1NT
    when: hcp 10-15, hcp >= 11, balanced, stopped
    priority: 308

  - id: balance-2nt
    description: Balancing notrump.
    auction: (1x) P
    call: 2NT
    when: hcp 19-21, balanced, stopped
    priority: 330

  - id: balance-jump
    description: A good suit and an opening bid.
    auction: (1x) P
    call: jump y
    when: y >= 6, hcp 13-16, y.honours >= 2, y.level = 1
    priority: 315

  - id: overcall-balancing
    description: Balancing overcall.
    auction: ...
    call: cheapest x
    when:
      - balancing_seat
      - not x.theirs
      - not lho.balanced or lho.hcp <= 14
      - x >= 5
      - x.major or x >= 6 or not takeout_shape
      - hcp 6-15 or hcp 16-17 and level >= 2
      - any:
          - x.level = 1
          - x.level = 2 and points >= 9 and they.fit >= 8
          - x.level = 2 and points + x >= 14 and level = 1 and lho.hcp + rho.hcp <= 13
          - x.level <= 3 and points >= 13 and lho.hcp + rho.hcp <= 17
          - x.level = 3 and x >= 6 and points >= 10 and they.fit >= 8
    priority: 310

  - id: takeout-balancing
    description: Takeout double, or a very strong hand.
    auction:
      - (1x/2x/3x) P
      - (1x) P (2x) P
      - (bid) P (1x) P (2x) P
      - (1x) P (1NT) P (2x) P
    call: X
    when:
      - not artificial_bid
      - short_in_their_suits or hcp >= 13 and level = 1
      - support_for_unbid_suits or hcp >= 15 and level = 1
      - hcp >= 8
      - level = 1 or hcp >= 10
      - level <= 2 or hcp >= 12
    priority: 305
