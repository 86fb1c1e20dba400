format: 1
name: Responder's rebids
description: Sign-offs, invitations and forces that the general principles do not cover.

conditions:
  major_to_play: spades >= 6 or hearts >= 6 or major_fit

  responder.game_values: hcp + partner.hcp.high >= 26

rules:
  - id: responder-invite-minor
    description: Bid game with more than a minimum.
    auction: 1x 1y/2y 2m
    call: 3m
    when:
      - m.rank != x.rank
      - m.rank != y.rank
      - m >= 4
      - hcp 10-11
      - not major_fit
      - not balanced
      - m.points >= 11
      - not game_force
    forcing: invitational
    priority: describe + 35

  - id: responder-jump-shift
    description: A second suit.
    auction: 1x 1y 1NT
    call: jump z
    when:
      - z.rank < y.rank
      - y >= 5
      - z >= 4
      - responder.game_values
      - points + partner.hcp.high >= 27
      - not major_to_play
    forcing: game
    priority: describe + 30

  - id: responder-reverse
    description: Responder's reverse.
    auction: 1x 1y 1NT/2x
    call: 2M
    when: M.rank > y.rank, M >= 4, y > M, responder.game_values
    forcing: game
    priority: describe + 25

  - id: responder-new-suit
    description: A new suit, which asks for more information.
    auction: 1x 1y 2x
    call: cheapest z
    when:
      - hcp >= 11, y.major, not major_fit
      - y = 5 or hcp >= 13 and y = 6
      - z >= 3, z >= 4 or hcp >= 12, z.level = 2 or hcp >= 12
    forcing: round
    prefer: [longer, cheaper]
    priority: describe + 20

  - id: reverse-weak-rebid
    description: Five or more, with any strength.
    auction: ... 1M (any) 2y@reverse
    call: 2M
    when: M >= 5, not major_fit
    forcing: round
    priority: describe + 10

  - id: responder-new-major
    description: "A second suit: choose one."
    auction: 1x 1y 1NT
    call: 2M
    when: M.rank < y.rank, y >= 5, M >= 4, not responder.game_values
    priority: describe

  - id: responder-support-over-2nt
    description: Support, and a hand unsuited to notrump.
    auction: 1m 1y 2NT
    call: 3m
    when: m >= 4, hcp >= 7, shortest <= 1, spades <= 4, hearts <= 4
    forcing: game
    priority: describe

  - id: reverse-preference
    description: A minimum, which prefers the first suit.
    auction: 1x (any) bid (any) 2z@reverse
    call: 3x
    when: hcp <= 8, x >= 3, not z.major or z <= 3
    priority: describe

  - id: responder-weak-rebid
    description: To play.
    auction: 1x 1M 1NT
    call: 2M
    when:
      - M >= 6 or M = 5 and not balanced
      - hcp + partner.hcp.high <= 24
      - M.points + partner.hcp.high <= 24 or hcp + partner.hcp.high <= 22
    forcing: sign-off
    priority: lesser-choice + 40

  - id: reverse-2nt
    description: A minimum with no fit.
    auction: ... 2z@reverse
    call: 2NT
    when: hcp <= 7, z <= 3
    priority: lesser-choice + 40

  - id: responder-raise-minor
    description: Prefers this suit.
    auction: 1x 1y 1S/2C/2D
    call: cheapest m
    when:
      - partner.bid.m
      - m >= 4
      - m.level = 2
      - hcp 6-10
      - not major_fit
      - not balanced or m + partner.m.likely >= 8
    priority: lesser-choice

  - id: responder-rebids.one-notrump
    description: No fit, and no interest in game.
    auction: 1x 1y 1M
    call: 1NT
    when: hcp 6-10, M <= 2 or M = 3 and hcp >= 8, y <= 5, x <= 3, not major_fit
    priority: second-choice + 40
