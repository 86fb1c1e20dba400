format: 1
game: bridge
name: Bidding game
description: "General principles: with about 25 points between the hands, find a major fit, or notrump, or a minor."

conditions:
  # With no room left to invite, or once invited, go by partner's average hand.
  game_values:
    - any:
        - game_force
        - hcp + partner.hcp.low >= 25
        - hcp >= 13 and partner.opened and partner.hcp >= 10 and not partner.passed
        - points + partner.hcp.low >= 26
        - invited and hcp + texture + partner.hcp.likely >= 25
        - invited and points + partner.hcp.likely >= 26
        - invited and hcp + partner.points.likely >= 26
        - notrump.level = 3 and hcp + partner.hcp.likely >= 25 and hcp + partner.hcp.low >= 23
        - hcp + texture + partner.hcp.likely >= 26 and hcp + partner.hcp.low >= 24
  # The same with M as trumps. A ninth trump, or the vulnerable game bonus, is worth a point.
  game_values_in_M:
    - any:
        - game_force
        - M + partner.M >= 9 and M.points + texture + partner.M.points.low >= 25 and M.points + partner.M.points.likely >= 26
        - vulnerable and M.points + texture + partner.M.points.likely >= 25 and invited
        - M.points + texture + partner.M.points.low >= 26
        - M.points + texture + partner.M.points.likely >= 26 and invited
        - M.points + texture + partner.M.points.likely >= 27 and M.level = M.game
        - M.points + texture + partner.M.points.likely >= 28
        - hcp + partner.hcp.low >= 25
  heard_from_partner: partner.actions >= 1 or hcp >= 20

rules:
  # Partner has seen this hand's range and has placed the contract.
  - id: respect-sign-off
    description: Respects partner's decision.
    call: Pass
    when: signed_off, rho.passed or rho.doubled
    priority: 440

  - id: game-major
    description: Enough for game.
    call: game M
    when: below_our_game, heard_from_partner, not M.theirs or partner.bid.M, fit_in_M, game_values_in_M
    priority: 88

  - id: game-correct-to-major
    description: Prefers the major to 3NT.
    call: 4M
    when:
      - our_bid
      - notrump.standing
      - level = 3
      - M + partner.M >= 8 or M >= 7 or M >= 6 and shortest <= 1 and me.M <= 5
      - me.M + partner.M <= 7
    priority: 87

  - id: game-long-major
    description: Enough for game.
    call: game M
    when: below_our_game, game_values, partner.M >= 6, M >= 1, not stopped or not unbid_suits_held
    priority: 86

  # Before settling for 3NT, look for a major fit.
  - id: show-major
    description: A new suit, looking for the best game.
    call: cheapest M
    when:
      - below_our_game
      - our_bid or game_force or M.level = 1
      - partner.actions >= 1
      - game_values or M.level <= 2 and our_bid and hcp >= 11 and hcp + partner.hcp.likely >= 24
      - not invited or M >= 5 or M.level = 2
      - M.unbid
      - not major_fit
      - M.level <= 3
      - M >= 5 and me.M <= 4 or M = 4 and partner.M.high >= 4 and me.M <= 3 and not partner.bid.notrump
    forcing: round
    prefer: [longer, cheaper]
    priority: 84

  - id: show-long-major
    description: Extra length.
    call: cheapest M
    when:
      - game_force or game_values and partner.actions >= 1 and me.actions >= 2 and not invited
      - below_our_game
      - M.level <= 3
      - me.bid.M
      - M >= 6 and me.M <= 5 or M = 5 and me.M <= 4 and partner.M.max >= 3 and M.level = 2
    forcing: game
    priority: 83

  - id: offer-major
    description: Five cards, and a choice of games.
    call: 3M
    when:
      - our_bid
      - level <= 3
      - notrump.standing
      - game_values
      - me.bid.M
      - M = 5
      - me.M <= 4
      - partner.M.max >= 3
      - partner.M.high >= 3
    forcing: game
    priority: 82

  - id: offer-delayed-support
    description: Three-card support, and a choice of games.
    call: 3M
    when: our_bid, notrump.standing, game_values, partner.bid.M, partner.M = 4, partner.M.high >= 5, M = 3, me.M <= 2
    forcing: game
    priority: 81

  - id: game-notrump
    description: Enough for game.
    call: game NT
    when:
      - below_our_game
      - heard_from_partner
      - game_values
      - not major_fit or notrump.game < 3 or me.spades + partner.spades <= 7 and me.hearts + partner.hearts <= 7
      - stopped or partner.bid.notrump
      - unbid_suits_held or partner.bid.notrump or notrump.level = 3 or balanced
    priority: 80

  # Without the stoppers for notrump: a minor, another suit, or a cue bid.
  - id: game-minor
    description: Enough for game.
    call: game m
    when:
      - below_our_game
      - heard_from_partner
      - not m.theirs
      - m + partner.m >= 8 or m >= 7
      - any:
          - m.points + partner.m.points.low >= 28
          - game_force and notrump.level > 3
          - m.points + partner.m.points.likely >= 28 and m.level >= 4
      - any:
          - notrump.level > 3
          - shortest <= 1 and m + partner.m >= 9 and hcp + partner.hcp.likely >= 24
          - not stopped and level = 3
    priority: 78

  - id: show-second-suit
    description: A new suit, looking for the best game.
    call: cheapest x
    when: below_our_game, our_bid or game_force, partner.actions >= 1, game_values, x.unbid, x >= 4, x.level <= 3
    forcing: round
    prefer: [longer, cheaper]
    priority: 77

  - id: show-support
    description: Shows the fit.
    call: cheapest m
    when: game_force, our_bid, m.level <= 3, m + partner.m >= 8, me.m + partner.m <= 7
    priority: 77

  - id: show-long-minor
    description: Extra length.
    call: cheapest m
    when: game_force, our_bid, m.level <= 3, m >= 6, me.m <= 5
    priority: 77

  - id: ask-for-stopper
    description: "Cue bid: enough for game, and asks for a stopper."
    call: cheapest x
    when:
      - below_our_game
      - partner.actions >= 1
      - game_values or hcp + partner.hcp.likely >= 25 and hcp + partner.hcp.low >= 23
      - not game_force
      - x.theirs
      - not x.ours
      - x.level <= 3
      - not stopped
    forcing: game
    alert: true
    prefer: cheaper
    priority: 76

  - id: game-notrump-anyway
    description: Enough for game.
    call: game NT
    when:
      - below_our_game
      - heard_from_partner
      - game_values
      - stopped or game_force and notrump.level = 3 and semi_balanced and not contested
    priority: 75

  # A point or two short of game.
  - id: invite-major
    description: Bid game with more than a minimum.
    call: 3M
    when:
      - M.game = 4
      - partner.actions >= 1
      - not invited
      - below_our_game
      - our_bid or M.level <= 2
      - not M.theirs
      - fit_in_M or M >= 6 and M.honours >= 2 or M >= 6 and hcp >= 11 and me.bid.M
      - M.points + texture + partner.M.points.likely >= 24
      - M.points + partner.M.points.high >= 26
      - M.points + partner.M.points.low >= 22
      - hcp + partner.hcp.likely >= 20
      - partner.M >= 3 or M + partner.M >= 8 and partner.bid.M or hcp + partner.hcp.likely >= 22
    forcing: invitational
    priority: 70

  - id: invite-notrump
    description: Bid game with more than a minimum.
    call: 2NT
    when:
      - notrump.game = 3
      - partner.actions >= 1
      - not invited
      - not major_fit
      - stopped
      - hcp + partner.hcp.low >= 22
      - hcp + partner.hcp.likely >= 23
      - hcp + partner.hcp.high >= 25
      - shortest >= 1
      - partner.hcp.low >= 5
    forcing: invitational
    priority: 66

  - id: invite-minor
    description: Bid game with more than a minimum.
    call: 3m
    when:
      - partner.actions >= 1
      - not invited
      - our_bid or m.level <= 2
      - not m.theirs
      - m + partner.m >= 8 or m >= 6 and m.honours >= 3
      - points + partner.hcp.low >= 23
      - points + partner.hcp.high >= 25
    forcing: invitational
    priority: 64
