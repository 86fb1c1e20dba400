format: 1
name: Blackwood
description: With a suit in view, 4NT asks for aces, and 5NT then asks for kings.
topic: Slams
choice: Asking for aces
replaces: [keycard-1430, keycard-0314]
includes: [asking-for-aces]

conditions:
  # After the answer, any other suit is no place to play, and partner must not pass it.
  blackwood.trumps_in_x: x.agreed or not fit.major_agreed, x.ours or our_suits <= 1, not x.theirs or x.agreed

rules:
  - id: blackwood-ask
    description: "Blackwood: asks for aces."
    call: 4NT
    for: x
    when:
      - slam.four_notrump_asks
      - slam_in_view
      - slam_values_in_x
      - slam.aces_settle_it_in_x
      - blackwood.trumps_in_x
      - x.major or aces >= 2
    may:
      - slam.four_notrump_asks, judgement.slam_in_reach, judgement.trumps_in_x, slam.aces_settle_it_in_x
      - blackwood.trumps_in_x, x.major or aces >= 2, judgement.slam_values_in_x
    forcing: round
    alert: true
    kind: [blackwood, slam-try]
    priority: slam + 5

  - id: blackwood-ask-at-once
    description: "Blackwood: asks for aces."
    call: 4NT
    for: x
    when:
      - slam.four_notrump_asks, partner.actions >= 1, not partner.misbid, slam.aces_settle_it_in_x
      - blackwood.trumps_in_x, not x.theirs, x + partner.x >= 8 or x >= 7, x.points + partner.x.points >= 36
    forcing: round
    alert: true
    kind: [blackwood, slam-try]
    priority: slam + 5

  - id: blackwood.by-a-person
    description: "Blackwood: asks for aces."
    call: 4NT
    when: slam.four_notrump_asks
    reading: true
    forcing: round
    alert: true
    kind: [blackwood, slam-try]
    priority: first-choice + 48

  - id: blackwood.other-suit
    description: Not to play, since it is not our suit. Asks partner to bid again.
    auction: ... 4NT@blackwood (P/X) bid (P/X)
    call: 5y
    for: x
    when: x.trumps, fit.major_agreed or not y.ours
    reading: true
    forcing: round
    alert: true
    agrees: x
    priority: first-choice + 48

  - id: blackwood-kings
    description: "We hold all the aces: asks for kings."
    auction: ... 4NT@blackwood (P/X) bid (P/X)
    call: 5NT
    for: x
    when: fit_in_x, aces + partner.aces = 4, x.points + partner.x.points.low >= 36
    forcing: round
    alert: true
    kind: king-count
    priority: answer + 26

  - id: blackwood-slam-major
    description: At most one ace is missing.
    auction: ... 4NT@blackwood (any) any (any)
    call: 6x
    when: x.major, fit_in_x, aces + partner.aces >= 3 or aces = 0 and partner.aces.likely = 4
    forcing: sign-off
    priority: answer + 24

  - id: blackwood-stop
    description: Two aces are missing.
    auction: ... 4NT@blackwood (any) 5x (P/X)
    call: Pass
    when: fit_in_x, x.major or not major_fit, aces + partner.aces <= 2
    to_play: true
    priority: answer + 22

  - id: blackwood-sign-off
    description: Two aces are missing.
    auction: ... 4NT@blackwood (any) bid (P/X)
    call: 5x
    when: blackwood.trumps_in_x, fit_in_x, aces + partner.aces <= 2
    forcing: sign-off
    priority: answer + 20

  - id: blackwood.defend
    description: Two aces are missing, so we defend.
    auction: ... 4NT@blackwood (bid) P (any)
    call: X
    when: aces + partner.aces <= 2
    forcing: sign-off
    kind: penalty
    priority: answer + 19

  - id: blackwood.stay
    description: Two aces are missing, so we defend.
    auction: ... 4NT@blackwood (bid) X
    call: Pass
    when: aces + partner.aces <= 2
    priority: answer + 19

  - id: blackwood-slam
    description: To play.
    auction: ... 4NT@blackwood (any) any (P/X)
    call: 6x
    when: fit_in_x
    forcing: sign-off
    priority: answer + 18

  - id: kings-grand
    description: All the aces, and enough kings.
    auction: ... 5NT@king-count (P/X) bid (any)
    call: 7x
    when:
      - fit_in_x
      - any:
          - kings + partner.kings >= 4
          - kings + partner.kings = 3 and x.king and x.points + partner.x.points.low >= 38
    forcing: sign-off
    priority: answer + 26

  - id: kings-stop
    description: Too few kings for a grand slam.
    auction: ... 5NT@king-count (P/X) 6x (P/X)
    call: Pass
    when: fit_in_x
    to_play: true
    priority: answer + 24

  - id: kings-sign-off
    description: Too few kings for a grand slam.
    auction: ... 5NT@king-count (P/X) bid (P/X)
    call: 6x
    when: fit_in_x
    forcing: sign-off
    priority: answer + 22

  - id: kings-notrump
    description: Too few kings for a grand slam.
    auction: ... 5NT@king-count (P/X) bid (P/X)
    call: 6NT
    forcing: sign-off
    priority: answer + 20
