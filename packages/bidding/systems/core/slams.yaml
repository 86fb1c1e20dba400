format: 1
name: Slams
description: A small slam needs about 33 points between the hands and a control in every suit, and a grand slam 37.

conditions:
  slam_in_view:
    - partner.actions >= 1, not partner.misbid, level <= 5, unlimited
    # On the first round, only when partner's hand is already well described.
    - any:
        - me.actions >= 1
        - partner.hcp.max - partner.hcp <= 7 and not partner.balanced and hcp >= 20
        - partner.balanced and balanced and not four_card_major

  # Partner has placed the contract knowing my hand, unless I have much more than I showed.
  unlimited:
    any:
      - not game_bid
      - their_bid
      - artificial_bid
      - me.hcp.max - me.hcp >= 5 and hcp >= me.hcp.likely

  # In a game force, opener's first rebid is too soon to choose the strain of a slam.
  slam.heard_enough: not game_force or not me.opened or me.actions >= 2 or partner.bid.notrump or level >= 4

  # Kings and queens opposite a singleton take no tricks.
  slam.no_waste:
    - partner.spades.max >= 2 or spades.wasted <= 1 or spades >= 5
    - partner.hearts.max >= 2 or hearts.wasted <= 1 or hearts >= 5
    - partner.diamonds.max >= 2 or diamonds.wasted <= 1 or diamonds >= 5
    - partner.clubs.max >= 2 or clubs.wasted <= 1 or clubs >= 5

  slam.trumps_in_x:
    - fit_in_x, not x.theirs
    - x + partner.x >= 8 and partner.x >= 2 or x.tops = 3 or x.honours >= 4
    - x.agreed or not fit.major_agreed
    - x.major or not notrump.standing or x + partner.x >= 9 or x >= 6

  slam.points_in_x:
    - hcp + partner.hcp.likely >= 26, hcp + partner.hcp.low >= 24
    # Each trump over eight stands in for a high-card point.
    - hcp + partner.hcp.likely + x + partner.x >= 36
    - any:
        - x.points + texture + partner.x.points.low >= 32
        - x.points + texture + partner.x.points.low >= 30 and x.points + texture + partner.x.points.likely >= 33
        # Partner has just tried for slam, and there is no room left to try back.
        - we.slam_try and artificial_bid and level = 4 and x.points + texture + partner.x.points.likely >= 32
    - slam.no_waste or x.points + partner.x.points.likely >= 35

  slam.no_suit_known_open:
    - spades.control or not partner.spades.no_control
    - hearts.control or not partner.hearts.no_control
    - diamonds.control or not partner.diamonds.no_control
    - clubs.control or not partner.clubs.no_control

  slam_values_in_x:
    - slam.trumps_in_x, slam.points_in_x, slam.no_suit_known_open
    # Until trumps are agreed, there is time to hear more.
    - me.x + partner.x >= 8 or me.actions >= 2 or level >= 3 or partner.hcp.max <= partner.hcp + 7

  # Partner's own suit is taken on trust, and with 34 points an ace and a king cannot both be missing.
  slam.side_suits_held_in_x:
    any:
      - hcp + partner.hcp >= 34
      - all:
          - x.rank = 4 or spades.control or partner.spades.control or partner.bid.spades
          - x.rank = 3 or hearts.control or partner.hearts.control or partner.bid.hearts
          - x.rank = 2 or diamonds.control or partner.diamonds.control or partner.bid.diamonds
          - x.rank = 1 or clubs.control or partner.clubs.control or partner.bid.clubs

  # With a void, or two quick losers in a suit, the number of aces does not settle the slam.
  slam.aces_settle_it_in_x: shortest >= 1, slam.side_suits_held_in_x

  slam.interest_in_x:
    - x.points + texture + partner.x.points.high >= 33
    - x.points + partner.x.points.likely >= 31
    - hcp + partner.hcp.likely >= 26
    - slam.no_waste or x.points + partner.x.points.likely >= 33
    - x.major or x.points + partner.x.points.likely >= 32

  # Partner has tried for slam, so show a control below game unless the hand is worse than partner expects.
  slam.cooperates_in_x:
    - we.slam_try
    - artificial_bid
    - x.points + texture >= me.x.points.likely - 1
    - x.points + partner.x.points.likely >= 29

  # Four of a major that we have bid would be an offer to play there.
  slam.control_to_show_in_y:
    - y.control
    - not me.y.control
    - not y.major or not y.ours or y.level != 4 or x.major and y.rank > x.rank
    # A singleton in partner's suit is no help.
    - not partner.bid.y or y.ace or y.king

  slam.asking_sounds_natural: notrump.standing, our_bid, not artificial_bid, not fit.major_agreed

  slam.four_notrump_is_takeout:
    - contested, not we.agreed, not partner.balanced, partner.actions = 0 or our_suits = 0

  # The auctions in which 4NT asks, on any card that has a way to ask.
  slam.four_notrump_asks:
    - not slam.asking_sounds_natural, not slam.four_notrump_is_takeout, notrump.level <= 4

  slam.interest_in_M:
    - M.points + texture + partner.M.points.high >= 33
    - M.points + partner.M.points.likely >= 31
    - hcp + partner.hcp.likely >= 26
    - slam.no_waste or M.points + partner.M.points.likely >= 33

  slam.cooperates_in_M:
    - we.slam_try
    - artificial_bid
    - M.points + texture >= me.M.points.likely - 1
    - M.points + partner.M.points.likely >= 29

rules:
  - id: grand-slam-notrump
    description: Enough for a grand slam.
    call: 7NT
    when: slam_in_view, hcp + partner.hcp >= 37
    forcing: sign-off
    priority: slam + 4

  - id: slams.five-level-control
    description: Slam try, with a control in {y}.
    call: 5y
    for: x
    when:
      - x.agreed, y.level = 5, y.rank < x.rank, our_bid, slam_in_view
      - y.control, not me.y.control, not partner.bid.y or y.ace or y.king
      - slam_values_in_x, not slam.side_suits_held_in_x, x.key_cards >= 2
    forcing: round
    alert: true
    prefer: cheaper
    kind: [control, slam-try]
    agrees: x
    priority: slam + 3

  - id: slams.spade-control
    description: Slam try, with a control in spades.
    call: 3S
    for: x
    when:
      - hearts.agreed, level = 3, our_bid, not spades.ours, spades.control, not me.spades.control
      - x.agreed, not partner.misbid, slam.no_suit_known_open
      - slam.interest_in_x or slam.cooperates_in_x
      - not slam_values_in_x or not slam.aces_settle_it_in_x
    forcing: game
    alert: true
    kind: [control, slam-try]
    agrees: x
    priority: slam + 4

  # Controls are shown from the cheapest up, so a skipped suit has none.
  - id: slam-try-control
    description: Slam try, with a control in {x}.
    call: 4x
    for: M
    when:
      - M.agreed, x.rank < M.rank, not x.major or not x.ours, our_bid, not partner.misbid
      - x.control, not me.x.control, not partner.bid.x or x.ace or x.king
      - x.level = 4 or x <= 1 or x.ace
      - slam.no_suit_known_open
      # Partner's 3NT is an offer to play, and a notrump bidder has nothing to add.
      - not notrump.standing or not me.balanced
      - any:
          - slam.interest_in_M
          - slam.cooperates_in_M
    may:
      - M.agreed, x.rank < M.rank, not x.major or not x.ours, our_bid, not partner.misbid, judgement.applies
      - x.control, not me.x.control, not partner.bid.x or x.ace or x.king, x.level = 4
      - M.points + partner.M.points.likely >= 28
    forcing: game
    alert: true
    prefer: cheaper
    kind: [control, slam-try]
    agrees: M
    priority: slam + 3

  - id: slams.minor-control
    description: Slam try, with a control in {y}.
    call: 4y
    for: x
    when:
      - x.agreed, not x.major, y.level = 4, our_bid, not partner.misbid, not major_fit
      - slam.control_to_show_in_y, slam.no_suit_known_open
      - slam.interest_in_x or slam.cooperates_in_x
      - level = 4 or slam_values_in_x
      - not notrump.standing or hcp + partner.hcp.low >= 29
    forcing: game
    alert: true
    prefer: cheaper
    kind: [control, slam-try]
    agrees: x
    priority: slam + 3

  - id: slams.after-controls
    description: Every suit is controlled.
    auction: ... 5C@control/5D@control/5H@control/5S@control (P/X)
    call: 6x
    when:
      - x.agreed
      - slam.side_suits_held_in_x
      - x.key_cards >= 3 or aces >= 2 or partner.hcp.low + 4 * aces >= 20
      - x.points + partner.x.points.likely >= 32
    shares: true
    forcing: sign-off
    priority: slam + 4

  - id: slam-suit
    description: Enough for a small slam.
    call: 6x
    when:
      - slam_in_view, slam_values_in_x, x.points + partner.x.points.likely >= 33
      - aces >= 3 or aces = 2 and hcp + partner.hcp.low >= 28 or hcp + partner.hcp.low >= 31
      - slam.side_suits_held_in_x or hcp + partner.hcp.low >= 30 and not we.slam_try
    forcing: sign-off
    priority: slam + 2

  - id: slam-notrump
    description: Enough for a small slam.
    call: 6NT
    when:
      - slam_in_view, slam.heard_enough, notrump.stopped_between_us
      - any:
          - hcp + partner.hcp.low >= 33
          - points + partner.hcp.likely >= 34 and hcp + partner.hcp.low >= 31
      - any:
          - partner.bid.notrump
          - notrump.level >= 4
          - notrump.level = 3 and unbid_suits_held and not major_fit
          - hcp + partner.hcp.low >= 34 and me.actions >= 1 and unbid_suits_held and semi_balanced and not major_fit
    forcing: sign-off
    priority: slam + 1

  - id: quantitative-grand
    description: Bid 7NT with a maximum, and otherwise 6NT.
    auction: 1NT/2NT
    call: 5NT
    when: hcp + partner.hcp 35-36, balanced
    forcing: round
    priority: slam + 3

  - id: quantitative-grand-accept
    description: Accepts the invitation.
    auction: ... 5NT:quantitative-grand
    call: 7NT
    when: hcp >= me.hcp.max
    forcing: sign-off
    priority: answer + 10

  - id: quantitative-grand-decline
    description: Declines the invitation.
    auction: ... 5NT:quantitative-grand
    call: 6NT
    forcing: sign-off
    priority: answer

  - id: quantitative
    description: "Quantitative: bid 6NT with more than a minimum."
    auction:
      - ... 1NT/2NT/3NT
      - ... @stayman (P/X) bid
      - ... 2D@transfer/2H@transfer/3D@transfer/3H@transfer (P/X) 2H/2S/3H/3S
    call: 4NT
    when:
      - slam_in_view, not partner.alerted or partner.balanced, not major_fit, not fit.major_agreed
      - hcp + partner.hcp.high >= 32, hcp + partner.hcp.max >= 33, hcp + partner.hcp.low 31-32
    may:
      - judgement.slam_in_reach, not partner.alerted or partner.balanced
      - not major_fit, not fit.major_agreed, points + partner.hcp.high >= 32, hcp + partner.hcp.low <= 32
    forcing: invitational
    kind: quantitative
    priority: slam

  - id: slams.quantitative-fit
    description: Accepts the invitation, with a fit.
    auction: ... 4NT@quantitative
    call: 6M
    when: M + partner.M >= 8, M.points + partner.hcp.likely >= 32, M.points > me.hcp
    forcing: sign-off
    priority: answer + 12

  - id: quantitative-accept
    description: Accepts the invitation.
    auction: ... 4NT@quantitative
    call: 6NT
    when: points + partner.hcp.likely >= 32, hcp > me.hcp
    forcing: sign-off
    priority: answer + 10

  - id: quantitative-decline
    description: Declines the invitation.
    auction: ... 4NT@quantitative
    call: Pass
    priority: answer

  - id: slams.sign-off
    description: Returns to trumps, with nothing more to show.
    call: cheapest x
    when:
      - x.agreed
      - we.slam_try
      - our_bid
      - artificial_bid
      - x.level >= 4
      - x.level <= 6
      - x.major or x.level >= 5
    shares: true
    priority: first-choice + 45

  - id: slams.minor-sign-off
    description: Returns to trumps, with nothing more to show.
    call: 5m
    when: m.agreed, we.slam_try, our_bid, artificial_bid, m.level = 4
    priority: first-choice + 45

  - id: slams.five-major-control
    description: Accepts, with a control in their suit.
    auction: ... 5M@five-major
    call: 6M
    when:
      - contested, they.suits >= 1
      - not spades.theirs or spades.control
      - not hearts.theirs or hearts.control
      - not diamonds.theirs or diamonds.control
      - not clubs.theirs or clubs.control
    forcing: sign-off
    priority: answer + 10

  - id: slams.five-major-accept
    description: Accepts, with good trumps or a good hand.
    auction: ... 5M@five-major
    call: 6M
    when: they.suits = 0, M.tops >= 2 or M.tops = 1 and M.points > me.M.points.likely
    forcing: sign-off
    priority: answer + 5

  - id: slams.pick-fit
    description: Picks the slam.
    auction: ... 5NT@pick-a-slam (P/X)
    call: 6x
    when: x + partner.x >= 8, not x.theirs, x.major or not major_fit
    forcing: sign-off
    priority: answer + 15

  - id: slams.pick-long-suit
    description: Picks the slam.
    auction: ... 5NT@pick-a-slam (P/X)
    call: 6x
    when: not x.theirs, x >= 6 or x = 5 and x.honours >= 3
    priority: answer + 10

  - id: slams.pick-notrump
    description: Picks the slam.
    auction: ... 5NT@pick-a-slam (P/X)
    call: 6NT
    when: stopped or partner.bid.notrump
    priority: answer + 5

  - id: slams.pick-any
    description: Picks the slam.
    auction: ... 5NT@pick-a-slam (P/X)
    call: 6x
    when: not x.theirs
    prefer: [longer, cheaper]
    priority: answer

  - id: slam-try-raise
    description: Sets trumps, with slam in mind.
    call: 3x
    when:
      - game_force, our_bid, x + partner.x >= 8, x.points + partner.x.points.low >= 29
      - any:
          - x.major
          - not major_fit and me.x + partner.x <= 7 and x.points + partner.x.points.low >= 31 and partner.x >= 3
    may:
      - judgement.applies, game_force, our_bid, x + partner.x >= 8, x.major or not major_fit
      - x.points + partner.x.points.likely >= 28
    forcing: game
    agrees: x
    priority: slam-try + 6

  - id: slam-try-minor
    description: Sets trumps, with slam in mind.
    call: 4m
    when:
      - slam_in_view, our_bid, level = 3, not partner.preempted, not major_fit, me.m + partner.m <= 7
      - m + partner.m >= 9 or m + partner.m = 8 and shortest <= 1
      - m.points + partner.m.points.low >= 30, hcp + partner.hcp.low >= 27
      # In competition, four of a minor only looks for a place to play.
      - not contested
    may:
      - judgement.slam_in_reach, our_bid, level = 3, not partner.preempted, not major_fit, not contested
      - m + partner.m >= 8, m.points + partner.m.points.likely >= 28
    forcing: game
    agrees: m
    priority: slam-try + 4

  # With the points for slam and no fit yet, a jump to game would end the auction.
  - id: slams.keep-going
    description: Natural, and keeps the bidding open.
    call: cheapest x
    when:
      - game_force, our_bid, not game_bid, not we.agreed, not major_fit, hcp + partner.hcp.low >= 31
      - not x.theirs, x.level <= 3, x >= 6 and x > me.x or x >= 4 and x.unbid
    forcing: game
    prefer: [longer, cheaper]
    priority: slam-try + 3

  - id: slams.on-power
    description: Enough for a small slam.
    call: 6NT
    when: slam_in_view, slam.heard_enough, me.actions >= 1, hcp + partner.hcp >= 33, notrump.stopped_between_us
    forcing: sign-off
    priority: slam-try + 2
