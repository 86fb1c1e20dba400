format: 1
game: bridge
name: Competing
description: "General principles: compete to the level of the trump fit, and double when the opponents have gone too far."

conditions:
  trump_stack:
    - x >= 4
    - hcp >= 7
    - x.hcp >= 3 or level >= 3 and x.hcp >= 1
    - not major_fit or level >= 3
    - hcp + partner.hcp.likely >= 21 and level >= 3 or hcp + partner.hcp.low >= 23
  # Most of the high cards are ours, and the opponents are high.
  balance_of_power:
    - level >= 3
    - x >= 2 or level >= 4
    - any:
        - hcp + partner.hcp.low + x >= 26
        - level >= 4 and hcp + partner.hcp.low + x + level >= 28
        - level >= 5 and x >= 1 and hcp + partner.hcp.likely >= 20
  fit_in_last_suit:
    - spades.standing and spades + partner.spades >= 7 or hearts.standing and hearts + partner.hearts >= 8

rules:
  - id: penalty-double
    description: Penalty double.
    call: X
    for: x
    when:
      - their_bid
      - not artificial_bid
      - x.standing
      - partner.actions >= 1 or level >= 4 and me.actions >= 1
      - level >= 2
      - trump_stack or balance_of_power
    forcing: sign-off
    priority: 60

  - id: penalty-double-notrump
    description: Penalty double.
    call: X
    when: their_bid, not artificial_bid, notrump.standing, hcp + partner.hcp.low >= 22
    forcing: sign-off
    priority: 60

  # The law of total tricks: with eight trumps compete to the two level, with nine to the three level.
  - id: compete-raise
    description: Competes, with a fit.
    call: cheapest x
    when:
      - their_bid
      - hcp >= 3 or x.level <= 2
      - partner.x >= 3
      - not x.theirs or partner.bid.x
      - x + partner.x >= 8
      - any:
          - x.level <= 2 and x.points + partner.x.points.likely >= 16
          - x.level = 3 and x + partner.x >= 9 and x.points + partner.x.points.likely >= 18
          - x.level = 3 and x.points + partner.x.points.likely >= 23
          - x.level = 4 and x + partner.x >= 10 and x.points + partner.x.points.likely >= 20
    priority: 55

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
    priority: 62

  - id: compete-long-suit
    description: Natural, competing for the contract.
    call: cheapest x
    when:
      - their_bid
      - we_have_bid
      - not x.theirs
      - x >= 6
      - x > me.x and me.actions <= 2 or x.level <= 2 and last_chance
      - any:
          - x.level <= 2 and points + partner.hcp.likely >= 17
          - x.level = 3 and points + partner.hcp.likely + x >= 28
          - x.level = 3 and x.points + partner.x.points.likely >= 25
          - x.level = 4 and x >= 7 and points + partner.hcp.likely >= 23
          - x.level = 4 and x.points + partner.x.points.likely >= 28
    priority: 50

  - id: compete-new-suit
    description: Natural, competing for the contract.
    call: cheapest x
    when:
      - their_bid
      - we_have_bid
      - x.unbid
      - x >= 5 or x = 4 and x.level = 1 or x = 4 and x.level = 2 and hcp >= 16 and not balanced
      - any:
          - x.level = 1 and points + partner.hcp.likely >= 17
          - x.level = 2 and points + partner.hcp.likely >= 19
          - x.level = 3 and x.major and points + partner.hcp.likely >= 24
          - x.level = 3 and points + partner.hcp.likely >= 26
          - x.level = 3 and second >= 5 and points + partner.hcp.likely >= 22
    priority: 48

  - id: takeout-again
    description: Takeout double, with extra values.
    call: X
    when:
      - their_bid
      - not artificial_bid
      - not notrump.standing
      - level <= 3 or level = 4 and hcp >= 18
      - me.actions >= 1
      - partner.actions = 0
      - takeout_shape
      - hcp >= me.hcp + 3
      - hcp >= 13 + level
      - longest <= 5 or hcp >= 18
    priority: 52

  - id: takeout-protective
    description: "Takeout double: the opponents have a fit, so we should too."
    call: X
    when:
      - their_bid
      - last_chance
      - level = 2
      - they.fit >= 8
      - not artificial_bid
      - not notrump.standing
      - me.actions >= 1
      - partner.actions = 0
      - takeout_shape
      - shortest <= 1
      - hcp >= 10
    priority: 51

  - id: compete-notrump
    description: Natural.
    call: 1NT
    when:
      - we_have_bid
      - stopped
      - semi_balanced
      - not major_fit
      - partner.actions >= 1 or hcp >= 18
      - hcp + partner.hcp.low >= 19 or our_bid and hcp >= 6 and me.actions >= 1 and not fit_in_last_suit
    priority: 44
