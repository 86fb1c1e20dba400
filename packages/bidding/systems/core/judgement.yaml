format: 1
name: Judgement
description: >-
  The calls that Expert and Club robots weigh beside the book's, by imagining the other hands. Each is one that a club
  player might think of. The Beginner never makes them.

conditions:
  # Openings, overcalls, first responses and opener's forced rebid describe a hand, and are left to the book.
  judgement.applies: we_have_bid, contested or me.actions >= 2 or me.actions = 1 and not judgement.opener_is_asked

  judgement.opener_is_asked: me.opened, forced, not we.agreed

  # When they stop low or find a fit, a first call is a matter of judgement too.
  judgement.may_come_in: judgement.applies or last_chance or level >= 2 and lho.actions >= 1 and rho.actions >= 1

  judgement.game_in_doubt: hcp + partner.hcp.low <= 25

  # Opposite a partner who has forced, a call still describes the hand.
  judgement.free_to_place: judgement.applies, not forced, judgement.game_in_doubt

  judgement.trumps_in_x:
    - not x.theirs or partner.bid.x
    - any:
        - x >= 2 and x + partner.x.likely >= 8 and partner.x >= 3
        - x >= 3 and partner.x >= 4
        - x >= 1 and partner.x >= 6
        - x >= 5 and x + partner.x.low >= 8
        - x >= 6 and x.honours >= 2
        - x >= 7

  # No leap to slam while partner may have almost anything.
  judgement.slam_in_reach:
    - partner.actions >= 1, not partner.misbid, judgement.applies or partner.preempted
    - level >= 3 or me.actions >= 2 or partner.hcp.high - partner.hcp.low <= 3 and me.actions >= 1 or partner.preempted

  judgement.slam_values_in_x:
    any:
      - x.points + partner.x.points.likely >= 28
      - aces >= 3 and partner.x >= 6
      - we.slam_try and x.agreed

  # What the answers and the control bids have ruled out stays ruled out.
  judgement.no_two_losers:
    - slam.no_suit_known_open, aces + partner.aces.max >= 3
    - any:
        - not artificial_bid
        - level <= 4 and we.agreed
        - aces + partner.aces.likely >= 3
        - x.agreed and x.key_cards + partner.x.key_cards.likely >= 4
    - not x.agreed or x.key_cards + partner.x.key_cards.max >= 4

  judgement.good_raise_untold:
    - hcp >= 10 and shortest <= 1 or hcp >= 13
    - any:
        - spades + partner.spades >= 8 and me.spades + partner.spades <= 7 and partner.spades >= 4
        - hearts + partner.hearts >= 8 and me.hearts + partner.hearts <= 7 and partner.hearts >= 4

  judgement.all_aces_possible:
    any:
      - aces + partner.aces.likely >= 4
      - x.key_cards + partner.x.key_cards.likely >= 5
      - x.key_cards + partner.x.key_cards.max >= 5 and partner.x.key_cards.max <= 4

rules:
  - id: judgement.pass
    description: Judges that going on would not pay.
    call: Pass
    may:
      - judgement.applies
      - game_bid or not game_force
      - our_bid and game_bid or not judgement.good_raise_untold
      - game_bid or their_bid or judgement.game_in_doubt
      # Partner may still have a strong hand.
      - game_bid or contested or invited or level >= 3 or hcp + partner.hcp.high <= 24
    priority: pass

  - id: judgement.compete
    description: Competes, to make or as a sacrifice.
    call: cheapest x
    may:
      - judgement.applies, their_bid, judgement.trumps_in_x, x.level >= x.game or judgement.game_in_doubt
      - x.level <= 5 or x.level = 6 and x + partner.x >= 10
    priority: compete

  - id: judgement.new-suit
    description: Natural, competing for the contract.
    call: cheapest x
    may:
      - judgement.may_come_in, their_bid, not x.theirs, x >= 5, x.hcp >= 2, judgement.game_in_doubt
      - x.level <= 2 or x.level = 3 and hcp + partner.hcp.likely >= 18
    priority: compete - 1

  - id: judgement.part-score
    description: Judges that this suit will play better.
    call: cheapest x
    may:
      - judgement.free_to_place, our_bid, not game_bid, not game_force, not x.standing, not x.theirs, x.level <= 3
      - x >= 5 and me.bid.x or x >= 6 or partner.bid.x and x + partner.x.likely >= 7 and x >= 2
    priority: part-score

  - id: judgement.notrump
    description: Natural.
    call: cheapest NT
    may:
      - judgement.free_to_place, our_bid, notrump.level <= 2, not game_force, not fit.major_agreed, stopped, shortest >= 1
      - hcp + partner.hcp.likely >= 16 + 2 * notrump.level
    priority: part-score

  - id: judgement.invite
    description: Bid game with more than a minimum.
    call: 3x
    may:
      - judgement.applies, judgement.game_in_doubt, not forced or partner.bid.x
      - our_bid, not game_force, not invited, partner.actions >= 1
      - judgement.trumps_in_x, x.points + partner.x.points.likely >= 21
    forcing: invitational
    priority: invite

  - id: judgement.game
    description: Judges that game is worth bidding.
    call: game x
    may:
      - judgement.applies or partner.preempted, below_our_game or notrump.standing, judgement.trumps_in_x
      - x.major or level >= 3 or contested
      - x.major or x + partner.x >= 8 or me.bid.x and x >= 6
      - x.points + partner.x.points.likely >= 18 + x.game or contested and x + partner.x >= 5 + x.game
    priority: game

  - id: judgement.game-notrump
    description: Judges that game is worth bidding.
    call: game NT
    may:
      - judgement.applies, below_our_game, shortest >= 1 or partner.bid.notrump
      - notrump.stopped_between_us or partner.bid.notrump
      - points + partner.hcp.likely >= 23
      # A major that partner is looking for, or has found, is not hidden.
      - not major_fit or balanced, not artificial_bid or spades <= 3 and hearts <= 3 or partner.balanced
    priority: game

  - id: judgement.stop
    description: Judges that a slam would be against the odds.
    call: cheapest x
    may: judgement.applies, we.slam_try, x.agreed, our_bid, artificial_bid, x.level >= x.game, x.level <= 5
    priority: slam

  - id: judgement.slam
    description: Judges that a slam is worth bidding.
    call: 6x
    may:
      - judgement.slam_in_reach, judgement.trumps_in_x, judgement.slam_values_in_x, judgement.no_two_losers
      - aces + partner.aces >= 2 or x.key_cards + partner.x.key_cards >= 3 or hcp + partner.hcp.low >= 29 or we.slam_try
    priority: slam

  - id: judgement.slam-notrump
    description: Judges that a slam is worth bidding.
    call: 6NT
    for: x
    may:
      - x.trumps or our_suits = 0, judgement.no_two_losers
      - judgement.slam_in_reach, notrump.stopped_between_us, points + partner.hcp.likely >= 31
      - me.actions >= 1, shortest >= 2 or partner.bid.notrump or we.slam_try
    priority: slam

  - id: judgement.grand-slam
    description: Judges that a grand slam is worth bidding.
    call: 7x
    may:
      - judgement.slam_in_reach, judgement.trumps_in_x, x.points + partner.x.points.likely >= 30
      - we.slam_try, judgement.all_aces_possible
    priority: slam

  - id: judgement.grand-slam-notrump
    description: Judges that a grand slam is worth bidding.
    call: 7NT
    for: x
    may:
      - judgement.slam_in_reach, points + partner.hcp.likely >= 32
      - we.slam_try, judgement.all_aces_possible
    priority: slam

  - id: judgement.double
    description: Judges that their contract will fail.
    call: X
    for: x
    may:
      - judgement.applies, their_bid, not artificial_bid, not they.forced, level >= 2, not doubles.are_takeout
      - any:
          - x.standing and x.trump_tricks >= 1 and x.defence >= 3 and hcp + partner.hcp.likely >= 17
          - x.standing and x >= 2 and hcp + partner.hcp.likely + level >= 25
          - notrump.standing and level <= 2 and hcp + partner.hcp.likely >= 22
    forcing: sign-off
    kind: penalty
    priority: compete

  - id: judgement.takeout-double
    description: Takeout double.
    call: X
    may:
      - doubles.are_takeout, judgement.may_come_in, takeout_shape
      - hcp + partner.hcp.likely >= 17 + level, hcp >= 7
    kind: [takeout, action]
    priority: compete
