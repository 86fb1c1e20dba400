format: 1
name: Lebensohl
description: >-
  After an overcall of 1NT, 2NT asks for 3♣. It stops in a long suit, or shows a stopper on the way to game.
topic: Over notrump

conditions:
  lebensohl.unbid_major: spades = 4 and not spades.theirs or hearts = 4 and not hearts.theirs

  lebensohl.game_values:
    - hcp + partner.hcp >= 25 or points + partner.hcp >= 25 and hcp + partner.hcp >= 24

rules:
  # Over 2♣ there is no slow cue bid, because 3♣ is opener's answer.
  - id: notrump-overcalled-cue
    description: Stayman, with no stopper in {x}.
    when: x.theirs, lebensohl.game_values, lebensohl.unbid_major, not x.stopper or x.rank = 1

  - id: notrump-overcalled-3nt
    description: To play. Over a two-bid, it denies a stopper.
    when: points + partner.hcp >= 25, level = 3 or not stopped or they.suits = 0

  - id: lebensohl.game
    description: "Lebensohl: asks for 3♣."
    auction: 1NT (2x)
    call: 2NT
    when: points + partner.hcp >= 25, they.suits >= 1, stopped
    forcing: round
    alert: true
    kind: lebensohl
    priority: describe + 5

  - id: lebensohl.invitation
    description: "Lebensohl: asks for 3♣."
    auction: 1NT (2x)
    call: 2NT
    for: y
    when: y >= 5, y.major, y.level = 2, notrump.free_suit_y, points + partner.hcp 24
    forcing: round
    alert: true
    kind: lebensohl
    priority: lesser-choice + 45

  - id: lebensohl.long-suit
    description: "Lebensohl: asks for 3♣."
    auction: 1NT (2x)
    call: 2NT
    for: y
    when:
      - y >= 6 or y = 5 and y.major and shortest <= 1
      - y.level = 3
      - notrump.free_suit_y
      - points + partner.hcp 20-24
    forcing: round
    alert: true
    kind: lebensohl
    priority: lesser-choice + 35

  - id: lebensohl.relay
    description: As asked.
    auction: ... 2NT@lebensohl (P/X)
    call: 3C
    alert: true
    priority: answer + 20

  - id: lebensohl.slow-cue
    description: Stayman, with a stopper in {x}.
    auction: 1NT (2x) 2NT@lebensohl (P/X) 3C (P/X)
    call: 3x
    when: x.theirs, points + partner.hcp >= 25, lebensohl.unbid_major, x.stopper
    forcing: game
    alert: true
    kind: cue-stayman
    priority: describe + 40

  - id: lebensohl.slow-notrump
    description: To play, with a stopper.
    auction: 1NT (2x) 2NT@lebensohl (P/X) 3C (P/X)
    call: 3NT
    when: points + partner.hcp >= 25, stopped
    priority: describe + 35

  - id: lebensohl.slow-invitation
    description: "Five or more: bid game with more than a minimum."
    auction: 1NT (2x) 2NT@lebensohl (P/X) 3C (P/X)
    call: 3M
    when: M.rank > x.rank, M >= 5, points + partner.hcp >= 23
    forcing: invitational
    priority: describe + 30

  - id: lebensohl.sign-off
    description: To play.
    auction: 1NT (2x) 2NT@lebensohl (P/X) 3C (P/X)
    call: 3y
    when: y.rank < x.rank or y.rank = 2 and x.rank = 1, y >= 5, y >= clubs
    forcing: sign-off
    priority: describe + 25

  - id: lebensohl.clubs
    description: Clubs are the long suit.
    auction: ... 2NT@lebensohl (P/X) 3C (P/X)
    call: Pass
    when: clubs >= 5
    to_play: true
    priority: describe + 20

  - id: lebensohl.no-stopper
    description: No stopper here either.
    auction: 1NT (2x) 3NT
    call: cheapest y
    when: x.theirs, not x.stopper, not y.theirs, y >= 5 or y = 4 and not y.major, y.level = 4
    prefer: [longer, cheaper]
    priority: describe + 20
