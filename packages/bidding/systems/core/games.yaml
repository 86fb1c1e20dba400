format: 1
name: Bidding game
description: "General principles: with about 25 points between the hands, find a major fit, or notrump, or a minor."

conditions:
  # Partner's likely points mean little when the opponents have shown most of the pack.
  game.room_in_the_pack: lho.hcp.low + rho.hcp.low <= 17

  game.certain_values:
    any:
      - game_force
      - hcp + partner.hcp.low >= 25
      - points + partner.hcp.low >= 26
      # An opening bid opposite an opening bid.
      - hcp >= 13 and partner.opened and partner.hcp >= 10 and not partner.passed

  game.accepting_values:
    any:
      - hcp + texture + partner.hcp.likely >= 25
      - points + partner.hcp.likely >= 26
      - hcp + partner.points.likely >= 26

  game_values:
    any:
      - game.certain_values
      - invited and game.accepting_values
      - hcp + texture + partner.hcp.likely >= 26 and hcp + partner.hcp.low >= 24
      # There is no room left to invite.
      - notrump.level = 3 and hcp + partner.hcp.likely >= 25 and hcp + partner.hcp.low >= 23

  game_values_in_M:
    any:
      - game_force
      - hcp + partner.hcp.low >= 25
      - M.points + texture + partner.M.points.low >= 26
      - M.points + texture + partner.M.points.likely >= 28
      # A ninth trump is worth a point.
      - M + partner.M >= 9 and M.points + texture + partner.M.points.low >= 25 and M.points + partner.M.points.likely >= 26
      - invited and M.points + texture + partner.M.points.likely >= 26
      # A vulnerable game pays more.
      - invited and vulnerable and not shape.flat and M.points + texture + partner.M.points.likely >= 25
      # There is no room left to invite.
      - M.level = M.game and M.points + texture + partner.M.points.likely >= 27

  heard_from_partner: partner.actions >= 1 or hcp >= 20

  game.both_have_spoken: partner.actions >= 1, me.actions >= 1 or contested

  # A void, or a singleton beside a big fit in a minor, will play better with trumps.
  game.shape_suits_notrump:
    - any:
        - shortest >= 1
        - partner.bid.notrump
        - clubs + partner.clubs <= 7 and diamonds + partner.diamonds <= 7

  game.minor_agreed: clubs.agreed or diamonds.agreed

  game.inviting_values_in_M:
    - any:
        - M.points + texture + partner.M.points.likely >= 25
        - vulnerable and M.points + texture + partner.M.points.likely = 24 and hcp + partner.hcp.likely >= 22
    - M.points + partner.M.points.high >= 26
    - M.points + partner.M.points.low >= 22
    - hcp + partner.hcp.likely >= 20
    - not shape.flat or hcp + texture + partner.hcp.likely >= 24
    # Without a known fit, shape counts for less.
    - partner.M >= 3 or M + partner.M >= 8 and partner.bid.M or hcp + partner.hcp.likely >= 22

rules:
  - id: respect-sign-off
    description: Respects partner's decision.
    call: Pass
    when: signed_off, rho.passed or rho.doubled
    priority: stop + 10

  # Once game is certain, a jump to it is the weakest way there.
  - id: games.agree-major
    description: Sets trumps, and leaves room to look for a slam.
    call: cheapest M
    when:
      - game_force
      - our_bid
      - M.level <= 3
      - not M.agreed
      - not M.theirs
      - M + partner.M >= 8
      - partner.M >= 4
      - any:
          - M.level = 2 and M.points > me.M.points.low
          - M.points + partner.M.points.low >= 28 and hcp + partner.hcp.low >= 25
      - partner.hcp.max - partner.hcp >= 5
    forcing: game
    agrees: M
    priority: slam-try + 7

  - id: game-major
    description: Enough for game.
    call: game M
    when: below_our_game, heard_from_partner, not M.theirs or partner.bid.M, fit_in_M, game_values_in_M
    priority: game + 13

  # Over their high bid there is no cue bid left, so the raise to game is strong as well as weak.
  - id: games.game-over-preempt
    description: Enough for game.
    call: 4M
    when:
      - their_bid
      - level >= 3
      - M.level >= 3
      - not M.theirs
      - partner.M >= 4
      - M + partner.M >= 8
      - game_values_in_M
    shares: true
    priority: game + 13

  - id: game-correct-to-major
    description: Prefers the major to 3NT.
    call: 4M
    when:
      - our_bid, notrump.standing, level = 3, me.M + partner.M <= 7, not M.theirs or M >= 6
      - M + partner.M >= 8 or M >= 7 or M >= 6 and shortest <= 1 and me.M <= 5
    priority: game + 12

  - id: games.back-to-major
    description: Returns to the agreed suit.
    call: 4M
    when: our_bid, notrump.standing, level = 3, M.agreed, me.M + partner.M >= 8, second >= 4 or longest >= 5 or we.slam_try
    shares: true
    priority: game + 12

  - id: game-long-major
    description: Enough for game.
    call: game M
    when: below_our_game, game_values, partner.M >= 6, M >= 1, not stopped or not unbid_suits_held
    priority: game + 11

  - id: show-major
    description: A new suit, looking for the best game.
    call: cheapest M
    when:
      - below_our_game, our_bid or game_force or M.level = 1, partner.actions >= 1
      - M.unbid, M.level <= 3, not major_fit
      - game_values or M.level <= 2 and our_bid and hcp >= 11 and hcp + partner.hcp.likely >= 24
      - not invited or M >= 5 or M.level = 2
      - M >= 5 and me.M <= 4 or M = 4 and partner.M.high >= 4 and me.M <= 3 and not partner.balanced
    forcing: round
    prefer: [longer, cheaper]
    priority: game + 9

  - id: show-long-major
    description: Extra length.
    call: cheapest M
    when:
      - game_force or game_values and partner.actions >= 1 and me.actions >= 2 and not invited
      - below_our_game, M.level <= 3, me.bid.M
      - any:
          - M >= 6 and me.M <= 5
          - M = 5 and me.M <= 4 and partner.M.max >= 3 and M.level = 2
          - M = 5 and me.M <= 4 and partner.M.max >= 3 and second = 5
    forcing: game
    priority: game + 8

  - id: games.five-five
    description: A new suit, looking for the best game.
    call: cheapest x
    when:
      - below_our_game, our_bid, game.both_have_spoken, game.certain_values, not invited
      - x.unbid, x.level <= 3, x >= 5, second >= 5
    forcing: round
    priority: game + 7

  - id: offer-major
    description: Five cards, and a choice of games.
    call: 3M
    when:
      - our_bid, level <= 3, notrump.standing, game_values
      - me.bid.M, M = 5, me.M <= 4, partner.M.high >= 3
    forcing: game
    priority: game + 7

  - id: offer-delayed-support
    description: Three-card support, and a choice of games.
    call: 3M
    when:
      - our_bid
      - notrump.standing
      - game_values
      - partner.bid.M
      - partner.M = 4
      - partner.M.high >= 5
      - M = 3
      - me.M <= 2
    forcing: game
    priority: game + 6

  - id: games.wait-in-notrump
    description: The other suits stopped, and room for partner to show more.
    call: 2NT
    when:
      - game_force
      - our_bid
      - notrump.level = 2
      - notrump.game = 3
      - not major_fit
      - stopped
      - unbid_suits_held
      - shortest >= 1
      - longest <= 5
    forcing: game
    priority: game + 6

  - id: games.show-stopper
    description: A stopper in {x}, looking for 3NT.
    call: cheapest x
    when:
      - game.minor_agreed, our_bid, not game_bid, not major_fit, game_values
      - x.unbid, x.level <= 3, x.stopper, not me.x.stopper, not partner.x.stopper
      - not unbid_suits_held or shortest = 0
    forcing: game
    alert: true
    prefer: cheaper
    priority: game + 6

  - id: game-notrump
    description: Enough for game.
    call: game NT
    when:
      - below_our_game, heard_from_partner, game_values, game.shape_suits_notrump
      - not major_fit or notrump.game < 3 or not fit.major_agreed
      - notrump.stopped_between_us or partner.bid.notrump
      - any:
          - unbid_suits_held
          - partner.bid.notrump
          - balanced
          - notrump.level = 3 and not game.minor_agreed
    priority: game + 5

  - id: game-minor
    description: Enough for game.
    call: game m
    when:
      - below_our_game, heard_from_partner, not m.theirs, game.room_in_the_pack
      - m + partner.m >= 8 or m >= 7
      - any:
          - m.points + partner.m.points.low >= 28 and hcp + partner.hcp.likely >= 22
          - m.points + partner.m.points.likely >= 29 and m.level >= 4 and hcp + partner.hcp.likely >= 23 and m >= 3
          - game_force and notrump.level > 3
      # Eleven tricks are the last choice.
      - any:
          - notrump.level > 3
          - shortest <= 1 and m + partner.m >= 9 and hcp + partner.hcp.likely >= 24
          - not notrump.stopped_between_us and level = 3
          - m.agreed and not unbid_suits_held and artificial_bid
    priority: game + 3

  - id: show-second-suit
    description: A new suit, looking for the best game.
    call: cheapest x
    when:
      - below_our_game, our_bid or game_force, partner.actions >= 1, game_values
      - x.unbid, x >= 4, x.level <= 3, partner.x.max >= 4 or not invited
    forcing: round
    prefer: [longer, cheaper]
    priority: game + 2

  - id: show-support
    description: Shows the fit.
    call: cheapest m
    when: game_force, our_bid, m.level <= 3, m + partner.m >= 8, me.m + partner.m <= 7
    priority: game + 2

  - id: show-long-minor
    description: Extra length.
    call: cheapest m
    when: game_force, our_bid, m.level <= 3, m >= 6, me.m <= 5
    priority: game + 2

  - id: ask-for-stopper
    description: "Cue bid: enough for game, and asks for a stopper."
    call: cheapest x
    when:
      - below_our_game, partner.actions >= 1, not game_force, hcp >= 9
      - game_values or hcp + partner.hcp.likely >= 25 and hcp + partner.hcp.low >= 23
      - x.theirs, not x.ours, x.level <= 3, not stopped
    forcing: game
    alert: true
    prefer: cheaper
    priority: game + 1

  - id: game-notrump-anyway
    description: Enough for game.
    call: game NT
    when:
      - below_our_game
      - heard_from_partner
      - game_values
      - game.shape_suits_notrump
      - not fit.major_agreed
      - stopped or game_force and notrump.level = 3 and semi_balanced and not contested
    priority: game

  # A more exact rule may keep the game bid for other hands. These two still get there.
  - id: games.left-over-major
    description: Enough for game.
    call: game M
    when: below_our_game, game.both_have_spoken, not M.theirs, M + partner.M >= 8, game_values_in_M
    shares: true
    priority: invite + 14

  - id: games.left-over-notrump
    description: Enough for game.
    call: game NT
    when:
      - below_our_game, game.both_have_spoken, not game_force, not major_fit, game.shape_suits_notrump
      - game.certain_values, notrump.stopped_between_us or partner.bid.notrump, our_bid or level >= 2
    shares: true
    priority: invite + 13

  - id: invite-major
    description: Bid game with more than a minimum.
    call: 3M
    when:
      - M.game = 4, partner.actions >= 1, not invited, not game_force, below_our_game
      - our_bid or M.level <= 2, not M.theirs
      - fit_in_M or M >= 6 and M.honours >= 2 or M >= 6 and hcp >= 11 and me.bid.M
      - game.inviting_values_in_M
    forcing: invitational
    priority: invite + 10

  - id: invite-notrump
    description: Bid game with more than a minimum.
    call: 2NT
    when:
      - notrump.game = 3, partner.actions >= 1, not invited, not game_force
      - not major_fit, stopped, shortest >= 1, partner.hcp.low >= 5
      - hcp + partner.hcp.low >= 22, hcp + partner.hcp.likely >= 23, hcp + partner.hcp.high >= 25
    forcing: invitational
    priority: invite + 6

  - id: invite-minor
    description: Bid game with more than a minimum.
    call: 3m
    when:
      - partner.actions >= 1, not invited, not game_force, our_bid or m.level <= 2, not m.theirs
      # A new suit at the three level, without a jump, is forcing.
      - m.ours or m.level <= 2
      - m + partner.m >= 8 or m >= 6 and m.honours >= 3
      - points + partner.hcp.low >= 23, points + partner.hcp.high >= 25
    forcing: invitational
    priority: invite + 4
