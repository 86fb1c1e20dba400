format: 1
game: bridge
name: Slams
description: A small slam needs about 33 points between the two hands, and a grand slam 37.

conditions:
  slam_in_view:
    - partner.actions >= 1
    - not partner.misbid
    - level <= 5
    - unlimited
    - any:
        - me.actions >= 1
        - partner.hcp.max - partner.hcp <= 7 and not partner.balanced and hcp >= 20
        - partner.balanced and balanced and not four_card_major
  # A player who has limited the hand leaves the slam to partner.
  unlimited: not game_bid or their_bid or me.hcp.max - me.hcp >= 5 and hcp >= me.hcp.likely or artificial_bid
  # A fit that both players know of, about 33 points with distribution, and not too few of them in high cards.
  slam_values_in_x:
    - fit_in_x
    - not x.theirs
    - x + partner.x >= 8 and partner.x >= 2 or x.tops = 3 or x.honours >= 4
    - me.x + partner.x >= 8 or me.actions >= 2 or level >= 3 or partner.hcp.max <= partner.hcp + 7
    - hcp + partner.hcp.likely >= 26
    - x.major or not notrump.standing or x + partner.x >= 9 or x >= 6
    - hcp + partner.hcp.low >= 24
    - any:
        - x.points + texture + partner.x.points.low >= 32 and hcp + partner.hcp.likely + x + partner.x >= 36
        - x.points + texture + partner.x.points.low >= 30 and x.points + texture + partner.x.points.likely >= 33 and hcp + partner.hcp.likely + x + partner.x >= 36

rules:
  - id: grand-slam-notrump
    description: Enough for a grand slam.
    call: 7NT
    when: slam_in_view, hcp + partner.hcp >= 37
    forcing: sign-off
    priority: 404

  - id: slam-suit
    description: Enough for a small slam.
    call: 6x
    when:
      - slam_in_view
      - slam_values_in_x
      - aces >= 2 and hcp + partner.hcp.low >= 28 or hcp + partner.hcp.low >= 31 or aces >= 3
      - x.points + partner.x.points.likely >= 33
    forcing: sign-off
    priority: 402

  - id: slam-notrump
    description: Enough for a small slam.
    call: 6NT
    when:
      - slam_in_view
      - hcp + partner.hcp.low >= 33 or points + partner.hcp.likely >= 34 and hcp + partner.hcp.low >= 31
      - stopped
      - partner.bid.notrump or notrump.level >= 4
    forcing: sign-off
    priority: 401

  - id: quantitative
    description: "Quantitative: bid 6NT with more than a minimum."
    auction:
      - ... 1NT/2NT/3NT
      - ... 2C:stayman-ask*/3C:stayman-ask* bid
      - ... ?D:transfer-hearts/?H:transfer-spades 2H/2S/3H/3S
    call: 4NT
    when:
      - slam_in_view
      - not partner.alerted or partner.balanced
      - not major_fit
      - hcp + partner.hcp.high >= 32
      - hcp + partner.hcp.max >= 33
      - hcp + partner.hcp.low 31-32
    forcing: invitational
    priority: 400

  - id: quantitative-accept
    description: Accepts the invitation.
    auction: ... 4NT:quantitative
    call: 6NT
    when: points + partner.hcp.likely >= 32, hcp > me.hcp
    forcing: sign-off
    priority: 470

  - id: quantitative-decline
    description: Declines the invitation.
    auction: ... 4NT:quantitative
    call: Pass
    priority: 460

  - id: quantitative-grand
    description: Bid 7NT with a maximum, and otherwise 6NT.
    auction: 1NT/2NT
    call: 5NT
    when: hcp + partner.hcp 35-36, balanced
    forcing: round
    priority: 403

  - id: quantitative-grand-accept
    description: Accepts the invitation.
    auction: ... 5NT:quantitative-grand
    call: 7NT
    when: hcp >= me.hcp.max
    forcing: sign-off
    priority: 470

  - id: quantitative-grand-decline
    description: Declines the invitation.
    auction: ... 5NT:quantitative-grand
    call: 6NT
    forcing: sign-off
    priority: 460

  - id: slam-try-raise
    description: Sets trumps, with slam in mind.
    call: 3x
    when:
      - game_force
      - our_bid
      - x + partner.x >= 8
      - x.points + partner.x.points.low >= 29
      - x.major or not major_fit and me.x + partner.x <= 7
    forcing: game
    priority: 96

  - id: slam-try-minor
    description: Sets trumps, with slam in mind.
    call: 4m
    when:
      - slam_in_view
      - our_bid
      - level = 3
      - not major_fit
      - m + partner.m >= 9 or m + partner.m = 8 and shortest <= 1
      - me.m + partner.m <= 7
      - m.points + partner.m.points.low >= 30
      - hcp + partner.hcp.low >= 27
    forcing: game
    priority: 94

  - id: slam-try-control
    description: Slam try, with strength in {x}.
    call: 4x
    for: M
    when:
      - slam_in_view
      - our_bid
      - level = 3
      - M.standing or game_force
      - me.M + partner.M >= 8
      - x.rank < M.rank
      - not x.major or not x.ours
      - x.hcp >= 4
      - x.tops >= 1
      - aces >= 1
      - M.points + partner.M.points.low >= 29
      - M.points + partner.M.points.high >= 32
    forcing: game
    alert: true
    prefer: cheaper
    priority: 95
