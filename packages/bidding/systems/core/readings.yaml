format: 1
name: Calls that no rule makes
description: >-
  What a club partner takes a person to mean. The robots never choose these, and never bid naturally what is read as
  conventional.

rules:
  - id: readings.pick-a-slam
    description: "Forcing to slam: asks partner to choose one."
    call: 5NT
    reading: true
    forcing: round
    alert: true
    kind: pick-a-slam
    priority: slam

  - id: readings.takeout-four-notrump
    description: Cannot be natural here, so it asks for a suit.
    call: 4NT
    when: slam.four_notrump_is_takeout, level >= 3
    reading: true
    forcing: round
    alert: true
    kind: pick-a-suit
    priority: slam

  - id: readings.quantitative
    description: "Quantitative: bid 6NT with more than a minimum."
    call: 4NT
    when: slam.asking_sounds_natural, hcp + partner.hcp.max >= 32
    reading: true
    forcing: invitational
    kind: quantitative
    priority: first-choice + 45

  # Where the card has no way to ask for aces.
  - id: readings.slam-invitation
    description: A general try for slam.
    call: 4NT
    when: we.agreed
    reading: true
    forcing: round
    alert: true
    kind: slam-try
    priority: first-choice + 40

  - id: readings.unusual-notrump
    description: Cannot be natural here, so it shows the two lowest unbid suits.
    call: 2NT
    when:
      - their_bid
      - not we_have_bid
      - not notrump.standing
      - they.fit >= 8 or me.passed_hand or they.suits >= 2
      - not clubs.unbid or clubs >= 4, not diamonds.unbid or diamonds >= 4
      - not hearts.unbid or clubs.unbid and diamonds.unbid or hearts >= 4
    reading: true
    forcing: round
    alert: true
    kind: pick-a-suit
    priority: first-choice + 35

  - id: readings.passed-notrump
    description: A passed hand cannot be strong, so it shows the two lowest unbid suits.
    call: 1NT
    when:
      - first_to_act
      - me.passed_hand
      - not clubs.unbid or clubs >= 4
      - not diamonds.unbid or diamonds >= 4
    reading: true
    forcing: round
    alert: true
    kind: pick-a-suit
    priority: first-choice + 35

  - id: readings.control
    description: With {x} agreed, a slam try with a control in {y}.
    call: 4y/5y
    for: x
    when:
      - x.agreed, y.control
      # A major that partner repeats or returns to is meant as trumps.
      - not y.major or not me.y.control or me.y.max <= 1
      - not y.major or not y.ours or x.major and y.level >= 5 or x.major and y.rank > x.rank and me.y <= 4 and partner.y <= 4
    reading: true
    forcing: game
    alert: true
    kind: [control, slam-try]
    agrees: x
    priority: first-choice + 30

  - id: readings.spade-control
    description: With hearts agreed, a slam try with a control in spades.
    call: 3S
    for: x
    when: x.agreed, x.rank = 3, level = 3, not spades.ours, spades.control
    reading: true
    forcing: game
    alert: true
    kind: [control, slam-try]
    agrees: x
    priority: first-choice + 30

  - id: readings.grand-slam-try
    description: With {x} agreed, a try for a grand slam.
    call: 6y
    for: x
    when: x.agreed, not y.ours, not me.y.control, y.rank < x.rank
    reading: true
    forcing: round
    alert: true
    kind: slam-try
    agrees: x
    priority: first-choice + 30

  - id: readings.splinter
    description: "A jump too high to be natural: a raise to game, short in {m}."
    auction: ... 1M/2M (any)
    call: 4m
    when:
      - not partner.alerted
      - partner.M >= 4
      - partner.hcp >= 5
      - not partner.preempted
      - not m.ours
      - m.level <= 3
      - M + partner.M >= 8, m <= 1, M.points + partner.M.points.low >= 24
    reading: true
    forcing: game
    alert: true
    agrees: M
    priority: first-choice + 25

  - id: readings.five-major
    description: "Invites a slam: asks for a control in their suit, or else for good trumps."
    call: 5M
    when:
      - our_bid, not artificial_bid, M.agreed or partner.bid.M and M.trumps, M + partner.M >= 8
      - M.points + partner.M.points.likely >= 30
    reading: true
    forcing: invitational
    kind: five-major
    agrees: M
    priority: first-choice + 20

  - id: readings.cue-raise
    description: A cue bid, usually with a good raise of {x}.
    call: ?y
    for: x
    when:
      - y.theirs, not y.ours, x.trumps, x.major, partner.x >= 5, partner.bid.x, not partner.passed
      - x >= 3, hcp + partner.hcp.low >= 20
    reading: true
    forcing: round
    alert: true
    priority: first-choice + 10

  - id: readings.cue-bid
    description: "A cue bid: a strong hand, which asks partner to say more."
    call: ?y
    when: y.theirs, not y.ours, partner.actions >= 1, hcp + partner.hcp.low >= 21
    reading: true
    forcing: round
    alert: true
    priority: first-choice + 5

  # Opposite a silent partner, a jump in their suit is natural, and so is either of two suits that they have bid.
  - id: readings.lone-cue-bid
    description: "A cue bid: a strong hand, which asks partner to say more."
    call: cheapest y
    when: y.theirs, not y.ours, partner.actions = 0, they.suits = 1 or me.actions >= 1 or y.standing and level >= 2
    reading: true
    forcing: round
    alert: true
    priority: first-choice + 5

  - id: readings.their-suit
    description: Natural, with a long suit, although they have bid it.
    call: ?y
    when: y.theirs, not we_have_bid, y.level <= 3, not y.standing or they.suits >= 2, y >= 5
    reading: true
    priority: first-choice + 4

  - id: readings.fit-jump
    description: A passed hand jumps only with a good raise of {M}.
    auction: 1M
    call: jump y
    when: me.passed_hand, M >= 3, hcp >= 8
    reading: true
    forcing: round
    alert: true
    agrees: M
    priority: first-choice + 4

  - id: readings.takeout-double
    description: A low double is for takeout.
    call: X
    when: doubles.are_takeout, partner.actions = 0, hcp >= 8
    reading: true
    kind: takeout
    priority: describe

  - id: readings.later-takeout-double
    description: A low double is for takeout.
    call: X
    when: doubles.are_takeout, partner.actions >= 1, hcp >= 6
    reading: true
    kind: action
    priority: describe

  - id: readings.passed-notrump-double
    description: "The most that a passed hand can hold: pass, or bid a long suit."
    auction: [(1NT), (1NT) P]
    call: X
    when: me.passed_hand, hcp >= 9
    reading: true
    kind: penalty
    priority: describe

  - id: readings.lead-directing-double
    description: Shows this suit, and asks for its lead.
    call: X
    when: artificial_bid
    reading: true
    priority: lesser-choice + 45

  - id: readings.penalty-double
    description: Penalty double.
    call: X
    reading: true
    forcing: sign-off
    kind: penalty
    priority: lesser-choice + 40

  - id: readings.rescue
    description: "SOS redouble: asks partner for a rescue."
    auction: [... (X) P, ... (X)]
    call: XX
    when:
      - level <= 2
      - not notrump.standing
      - not artificial_bid
      - not we.agreed
      - last_chance
      - not we.own_hand
    reading: true
    forcing: round
    alert: true
    kind: rescue
    priority: lesser-choice + 40

  - id: readings.redouble
    description: Shows strength.
    call: XX
    reading: true
    kind: penalty
    priority: lesser-choice + 30

  - id: readings.preempt-raise
    description: Raises the preempt, and does not invite.
    auction: ... ?x@preempt (any)
    call: cheapest x
    when: x >= 2
    reading: true
    forcing: sign-off
    priority: lesser-choice + 20

  - id: readings.slam
    description: To play.
    call: 6C/6D/6H/6S/6NT/7C/7D/7H/7S/7NT
    when: level >= 1
    reading: true
    forcing: sign-off
    priority: lesser-choice + 20

  - id: readings.game-in-major
    description: To play.
    call: 4M
    when: M + partner.M >= 7
    reading: true
    forcing: sign-off
    priority: lesser-choice + 10

  - id: readings.game-in-minor
    description: To play.
    call: 5m
    when: m + partner.m >= 7
    reading: true
    forcing: sign-off
    priority: lesser-choice + 10

  - id: readings.game-in-notrump
    description: To play.
    call: 3NT
    reading: true
    priority: lesser-choice + 10

  - id: readings.invitation
    description: Bid game with more than a minimum.
    call: 3M
    when:
      - our_bid
      - M.level >= 2
      - M.ours
      - M + partner.M >= 7
      - not game_force
      - M.points + partner.M.points.likely >= 22
    reading: true
    forcing: invitational
    priority: lesser-choice + 5

  - id: readings.notrump-invitation
    description: Bid game with more than a minimum.
    call: 2NT
    when: partner.actions >= 1, not game_force, hcp + partner.hcp.likely >= 22
    reading: true
    forcing: invitational
    priority: lesser-choice + 5

  - id: readings.major-raise
    description: Support for partner's suit.
    call: ?M
    when: partner.bid.M, partner.M >= 4, M.level <= 3, M + partner.M >= 8
    reading: true
    agrees: M
    priority: lesser-choice + 2

  - id: readings.raise
    description: Support for partner's suit.
    call: ?x
    when: partner.bid.x, x + partner.x >= 7, x >= 2
    reading: true
    priority: lesser-choice

  - id: readings.own-suit
    description: A long suit.
    call: ?x
    when: me.bid.x, x >= 5
    reading: true
    priority: second-choice + 40
