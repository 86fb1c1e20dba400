format: 1
game: bridge
name: Blackwood
description: With a suit in view, 4NT asks for aces, and 5NT then asks for kings.

rules:
  - id: blackwood-ask
    description: "Blackwood: asks for aces."
    call: 4NT
    for: x
    when: slam_in_view, level <= 4, not notrump.standing or artificial_bid, slam_values_in_x, x.major or aces >= 2
    forcing: round
    alert: true
    priority: 405

  - id: blackwood-ask-at-once
    description: "Blackwood: asks for aces."
    call: 4NT
    for: x
    when:
      - partner.actions >= 1
      - not partner.misbid
      - not notrump.standing or artificial_bid or their_bid
      - not x.theirs
      - x + partner.x >= 8 or x >= 7
      - x.points + partner.x.points >= 36
    forcing: round
    alert: true
    priority: 405

  - id: blackwood-none
    description: No aces, or all four.
    auction: ... 4NT:blackwood-ask* (P/X)
    call: 5C
    when: aces = 0 or aces = 4
    alert: true
    priority: 490

  - id: blackwood-one
    description: One ace.
    auction: ... 4NT:blackwood-ask* (P/X)
    call: 5D
    when: aces = 1
    alert: true
    priority: 490

  - id: blackwood-two
    description: Two aces.
    auction: ... 4NT:blackwood-ask* (P/X)
    call: 5H
    when: aces = 2
    alert: true
    priority: 490

  - id: blackwood-three
    description: Three aces.
    auction: ... 4NT:blackwood-ask* (P/X)
    call: 5S
    when: aces = 3
    alert: true
    priority: 490

  - id: blackwood-kings
    description: "We hold all the aces: asks for kings."
    auction: ... 4NT:blackwood-ask* (P/X) bid (P/X)
    call: 5NT
    for: x
    when: fit_in_x, aces + partner.steps = 4, x.points + partner.x.points.low >= 36
    forcing: round
    alert: true
    priority: 486

  - id: blackwood-slam-major
    description: At most one ace is missing.
    auction: ... 4NT:blackwood-ask* (P/X) bid (any)
    call: 6x
    when: x.major, fit_in_x, aces + partner.steps >= 3 or partner.steps = 0 and aces = 0 and partner.hcp >= 18
    forcing: sign-off
    priority: 484

  - id: blackwood-stop
    description: Two aces are missing.
    auction: ... 4NT:blackwood-ask* (P/X) 5x (P/X)
    call: Pass
    when: fit_in_x, x.major or not major_fit, aces + partner.steps <= 2
    to_play: true
    priority: 482

  - id: blackwood-sign-off
    description: Two aces are missing.
    auction: ... 4NT:blackwood-ask* (P/X) bid (P/X)
    call: 5x
    when: fit_in_x, aces + partner.steps <= 2
    forcing: sign-off
    priority: 480

  - id: blackwood-slam
    description: To play.
    auction: ... 4NT:blackwood-ask* (P/X) bid (P/X)
    call: 6x
    when: fit_in_x
    forcing: sign-off
    priority: 478

  - id: kings-none
    description: No kings, or all four.
    auction: ... 5NT:blackwood-kings (P/X)
    call: 6C
    when: kings = 0 or kings = 4
    alert: true
    priority: 490

  - id: kings-one
    description: One king.
    auction: ... 5NT:blackwood-kings (P/X)
    call: 6D
    when: kings = 1
    alert: true
    priority: 490

  - id: kings-two
    description: Two kings.
    auction: ... 5NT:blackwood-kings (P/X)
    call: 6H
    when: kings = 2
    alert: true
    priority: 490

  - id: kings-three
    description: Three kings.
    auction: ... 5NT:blackwood-kings (P/X)
    call: 6S
    when: kings = 3
    alert: true
    priority: 490

  - id: kings-grand
    description: All the aces, and enough kings.
    auction: ... 5NT:blackwood-kings (P/X) bid (any)
    call: 7x
    when: fit_in_x, kings + partner.steps >= 4 or kings + partner.steps = 3 and x.points + partner.x.points.low >= 38
    forcing: sign-off
    priority: 486

  - id: kings-stop
    description: Too few kings for a grand slam.
    auction: ... 5NT:blackwood-kings (P/X) 6x (P/X)
    call: Pass
    when: fit_in_x
    to_play: true
    priority: 484

  - id: kings-sign-off
    description: Too few kings for a grand slam.
    auction: ... 5NT:blackwood-kings (P/X) bid (P/X)
    call: 6x
    when: fit_in_x
    forcing: sign-off
    priority: 482

  - id: kings-notrump
    description: Too few kings for a grand slam.
    auction: ... 5NT:blackwood-kings (P/X) bid (P/X)
    call: 6NT
    forcing: sign-off
    priority: 480
