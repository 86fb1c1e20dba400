format: 1
name: Competing
description: >-
  General principles: compete to the level of the trump fit, and double when the opponents have gone too far.

conditions:
  trump_stack:
    - x >= 4, hcp >= 7, not major_fit or level >= 3
    - x.hcp >= 3 or level >= 3 and x.hcp >= 1
    - hcp + partner.hcp.likely >= 21 and level >= 3 or hcp + partner.hcp.low >= 23

  # The higher they bid, the fewer points and trumps it takes.
  balance_of_power:
    - level >= 3, x >= 2 or level >= 4
    - any:
        - hcp + partner.hcp.low + x >= 26
        - level >= 4 and hcp + partner.hcp.low + x + level >= 28
        - level >= 5 and x >= 1 and hcp + partner.hcp.likely >= 20

  fit_in_last_suit:
    - any:
        - spades.standing and spades + partner.spades >= 7
        - hearts.standing and hearts + partner.hearts >= 8

  # A low double is for takeout until we have found a fit, or one of us has described a hand that can only defend.
  doubles.are_takeout:
    - their_bid
    - not artificial_bid
    - not notrump.standing
    - not we.agreed
    - not game_force
    - not we.penalising
    - not partner.bid.notrump, not partner.preempted
    - any:
        - level = 1
        - level = 2 and they.fit >= 8
        - level = 3 and they.fit >= 8 and not we.own_hand
        - level <= 3 and partner.actions = 0

  compete.more_than_shown: hcp >= me.hcp.likely + 3, hcp + partner.hcp.likely >= 22

  # The Law of Total Tricks: bid for as many tricks as the side has trumps.
  compete.level_of_the_fit:
    any:
      - x.level <= 2 and x.points + partner.x.points.likely >= 16
      - x.level = 3 and x + partner.x >= 9 and x.points + partner.x.points.likely >= 18
      - x.level = 3 and x.points + partner.x.points.likely >= 23
      - x.level = 4 and x + partner.x >= 10 and x.points + partner.x.points.likely >= 20

  compete.long_suit_is_safe:
    any:
      - x.level <= 2 and points + partner.hcp.likely >= 17
      - x.level = 3 and points + partner.hcp.likely + x >= 28
      - x.level = 3 and x.points + partner.x.points.likely >= 25
      - x.level = 4 and x >= 7 and points + partner.hcp.likely >= 23
      - x.level = 4 and x.points + partner.x.points.likely >= 28

  compete.new_suit_is_safe:
    any:
      - x.level = 1 and points + partner.hcp.likely >= 17
      - x.level = 2 and points + partner.hcp.likely >= 19
      - x.level = 3 and x.major and points + partner.hcp.likely >= 24
      - x.level = 3 and points + partner.hcp.likely >= 26
      - x.level = 3 and second >= 5 and points + partner.hcp.likely >= 22

rules:
  # These tricks beat the contract with no help from partner. Against a slam, a side king may be ruffed.
  - id: competing.sure-defeat
    description: Penalty double.
    call: X
    for: x
    when:
      - their_bid
      - not artificial_bid
      - x.standing
      - not doubles.are_takeout
      - not they.forced
      - level >= 3
      - x.trump_tricks >= 2 or level >= 5 and x.trump_tricks >= 1
      - x.defence + level >= 8
      - level <= 5 or x.trump_tricks + aces + level >= 8
      - game_bid or x.defence + level >= 9
    forcing: sign-off
    kind: penalty
    priority: game + 14

  - id: competing.notrump-slam-defeat
    description: Penalty double.
    call: X
    when: their_bid, not artificial_bid, notrump.standing, level >= 6, aces + level >= 8
    forcing: sign-off
    kind: penalty
    priority: game + 14

  - id: competing.game-on-shape
    description: Bids game on shape, with a fit.
    call: 4M
    when:
      - their_bid, M.level = 4, partner.M >= 4, M + partner.M >= 8, not M.theirs
      - shape.singleton_in_their_suit, M >= 4, M.points + partner.M.points.likely >= 25
    shares: true
    priority: invite + 3

  - id: compete-five-level
    description: Competes, with a fit.
    call: 5x
    when:
      - their_bid
      - x.level = 5
      - partner.bid.x
      - x + partner.x >= 10
      - x.points + partner.x.points.likely >= 27
      - shortest <= 1
    priority: invite + 2

  - id: competing.four-spades
    description: Over their game, to make or as a sacrifice.
    call: 4S
    when:
      - their_bid, hearts.standing, level = 4, partner.spades >= 4, spades + partner.spades >= 9
      - hearts <= 1 or spades + partner.spades >= 10
      - spades.points + partner.spades.points.likely >= 19
      - not vulnerable or they.vulnerable and spades.points + partner.spades.points.likely >= 22
    shares: true
    priority: invite + 1

  - id: penalty-double
    description: Penalty double.
    call: X
    for: x
    when:
      - their_bid, not artificial_bid, x.standing, level >= 2, not doubles.are_takeout
      - partner.actions >= 1 or level >= 4 and me.actions >= 1
      - trump_stack or balance_of_power
    forcing: sign-off
    kind: penalty
    priority: invite

  - id: penalty-double-notrump
    description: Penalty double.
    call: X
    when: their_bid, not artificial_bid, notrump.standing, hcp + partner.hcp.low >= 22, game.room_in_the_pack or hcp >= 10
    forcing: sign-off
    kind: penalty
    priority: invite

  # Not vulnerable, three down doubled costs less than their vulnerable game.
  - id: competing.sacrifice
    description: A sacrifice, with a big fit and little defence.
    call: 5x
    when:
      - their_bid, game_bid, level = 4, x.level = 5, not vulnerable, they.vulnerable
      - partner.bid.x, x + partner.x >= 10, shape.singleton_in_their_suit, hand.quick_tricks <= 1
      - hcp + partner.hcp.likely >= 14
    priority: compete + 9

  - id: compete-raise
    description: Competes, with a fit.
    call: cheapest x
    when:
      - their_bid, hcp >= 3 or x.level <= 2
      - partner.x >= 3, not x.theirs or partner.bid.x, x + partner.x >= 8
      - compete.level_of_the_fit
      # A preempt is raised at once or not at all.
      - not partner.preempted or not me.passed or not partner.passed
      # Trumps without ruffs take no extra tricks, so a flat hand defends, and all the more against notrump.
      - x.level <= 2 or not shape.flat and not notrump.standing or x.points + partner.x.points.likely >= 23
    priority: compete + 5

  - id: takeout-again
    description: Takeout double, with extra values.
    call: X
    when:
      - their_bid, not artificial_bid, not notrump.standing, level <= 3 or level = 4 and hcp >= 18
      - me.actions >= 1, partner.actions = 0, longest <= 5 or hcp >= 18
      - takeout_shape or hcp >= 18 and last_chance and level <= 2 and support_for_unbid_suits
      - hcp >= me.hcp + 3, hcp >= 13 + level
    kind: takeout
    priority: compete + 2

  - id: takeout-protective
    description: "Takeout double: the opponents have a fit, so we should too."
    call: X
    when:
      - their_bid, last_chance, level = 2, they.fit >= 8, not artificial_bid, not notrump.standing
      - me.actions >= 1, partner.actions = 0, takeout_shape, shortest <= 1, hcp >= 10
    kind: takeout
    priority: compete + 1

  - id: compete-long-suit
    description: Natural, competing for the contract.
    call: cheapest x
    when:
      - their_bid, we_have_bid, not x.theirs, x >= 6
      - x > me.x and me.actions <= 2 or x.level <= 2 and last_chance
      - compete.long_suit_is_safe
      # Alone and vulnerable, a poor suit is too easily doubled.
      - not vulnerable or partner.actions >= 1 or x.honours >= 3 or x >= 7 or second >= 4
    priority: compete

  - id: compete-new-suit
    description: Natural, competing for the contract.
    call: cheapest x
    when:
      - their_bid, we_have_bid, x.unbid
      - x >= 5 or x = 4 and x.level = 1 or x = 4 and x.level = 2 and hcp >= 16 and not balanced
      - compete.new_suit_is_safe
    priority: part-score + 8

  - id: competing.extra-values-double
    description: "Takeout double: too good to pass, with no clear bid."
    call: X
    when:
      - doubles.are_takeout, partner.actions >= 1, not major_fit
      - clubs + partner.clubs <= 7 and diamonds + partner.diamonds <= 7 or hcp + partner.hcp.low >= 25
      - any:
          - hcp + partner.hcp.low >= 23
          - compete.more_than_shown and short_in_their_suits
          - me.actions = 0 and level <= 2 and hcp >= 9 and they.suits = 2 and shape.four_in_unbid_suits
          - last_chance and hcp + partner.hcp.likely >= 21 and level <= 2 and short_in_their_suits
    kind: action
    priority: part-score + 7

  # When the hand is ours, the opponents do not play it undoubled.
  - id: competing.forcing-pass-double
    description: The hand is ours, so they do not play undoubled.
    call: X
    when:
      - we.pass_forces
      - last_chance
      - not artificial_bid
      - not doubles.are_takeout
      - hcp + partner.hcp.low >= 22
    forcing: sign-off
    kind: penalty
    priority: part-score + 6

  - id: competing.strong-double
    description: Too strong to pass, and happy to defend.
    call: X
    for: x
    when:
      - their_bid, not artificial_bid, not doubles.are_takeout, partner.actions >= 1, level >= 2
      - x.standing, x >= 2, hcp + partner.hcp.low >= 24, not game_force
    kind: penalty
    priority: part-score + 5

  # Short in their preempt, with the values for game: a pass might end the auction.
  - id: competing.over-their-preempt
    description: Enough for game, and no room to ask.
    call: cheapest x
    when:
      - their_bid, level = 3, not game_bid, me.actions = 0, partner.opened, not partner.preempted
      - hcp + partner.hcp.low >= 26, not x.theirs, x >= 5 and x.honours >= 2 or x + partner.x.likely >= 8 and x >= 4
    shares: true
    priority: part-score + 4

  - id: compete-notrump
    description: Natural.
    call: 1NT
    when:
      - we_have_bid, stopped, semi_balanced, not major_fit, partner.actions >= 1 or hcp >= 18
      - any:
          - hcp + partner.hcp.low >= 19
          - our_bid and hcp >= 6 and me.actions >= 1 and not fit_in_last_suit
    priority: part-score + 4

  # With partner's expected two tricks, this hand makes the contract by itself.
  - id: competing.own-strength
    description: A powerful hand, with playing tricks of its own.
    call: cheapest x
    when:
      - their_bid, me.actions >= 1, not x.theirs, x.level <= 5, not partner.doubled
      - x >= 6 and x.honours >= 3 or x >= 5 and second >= 5 and not me.bid.x and x.honours >= 3
      - tricks >= x.level + 4, hcp >= 13
    priority: part-score + 9

  - id: competing.shape-over-double
    description: A good hand, with more shape than shown.
    call: cheapest x
    when:
      - our_bid
      - rho.doubled
      - partner.actions = 0
      - me.actions = 1
      - level <= 2
      - x.level <= 2
      - not x.theirs
      - x >= 6 or x = 5 and second >= 5 and not me.bid.x
      - points >= 15
    priority: part-score + 9

  - id: competing.high-double
    description: "A strong hand: pass, or bid a long suit."
    call: X
    when:
      - their_bid
      - not artificial_bid
      - not notrump.standing
      - level >= 4
      - level <= 5
      - me.actions >= 1
      - partner.actions = 0
      - hcp >= 18, hand.quick_tricks >= 4
    priority: part-score + 6

  - id: competing.too-good-to-pass
    description: Competes, with a fit.
    call: cheapest x
    when:
      - their_bid, partner.bid.x, x + partner.x >= 8, not x.agreed, x.level <= 3
      - x.points + partner.x.points.likely >= 18 + 2 * x.level
    shares: true
    priority: part-score + 3

  - id: competing.forcing-pass
    description: "Forcing pass: partner must double or bid on."
    call: Pass
    when: game_force, we.pass_forces, not last_chance, not artificial_bid
    forcing: round
    priority: pass + 1

  - id: competing.pick-hearts
    description: Chooses one of partner's suits.
    auction: ... @pick-a-suit (P/X)
    call: cheapest H
    when: partner.hearts >= 4, hearts >= 4 or hearts = 3 and clubs <= 3 and diamonds <= 3
    priority: answer + 12

  - id: competing.pick-a-minor
    description: Chooses one of partner's suits.
    auction: ... @pick-a-suit (P/X)
    call: cheapest m
    when: not m.theirs, m >= 3 or om.theirs and hearts <= m or m >= om and hearts <= 4
    prefer: [longer, cheaper]
    priority: answer + 10

  - id: competing.pick-a-suit
    description: Chooses one of partner's suits.
    auction: ... @pick-a-suit (P/X)
    call: cheapest x
    when: not x.theirs, x.rank <= 3
    prefer: [longer, cheaper]
    priority: answer + 5

  - id: competing.two-suits-over-game
    description: Both minors.
    auction: [(4M), (1M/2M/3M) P (4M), (4M) P]
    call: 4NT
    when: clubs >= 5, diamonds >= 5, hcp >= 12 or hcp >= 9 and longest >= 6 and not vulnerable
    forcing: round
    alert: true
    kind: pick-a-suit
    priority: describe + 10
