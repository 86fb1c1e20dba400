format: 1
name: Puppet Stayman
description: Over 2NT, 3♣ asks for a five-card major as well as a four-card one.
topic: Over notrump
also_called: [puppet]
requires: [stayman]

rules:
  - id: stayman-ask-over-2nt
    enabled: false

  - id: puppet-stayman.ask
    description: "Puppet Stayman: asks for a four-card or five-card major."
    auction: [2NT (P/X), ... 2NT@strong-notrump (P/X)]
    call: 3C
    when:
      - hcp + partner.hcp >= 24, spades <= 4, hearts <= 4
      - four_card_major or spades = 3 and shortest <= 2 or hearts = 3 and shortest <= 2
    forcing: game
    alert: true
    kind: puppet
    priority: describe + 20

  - id: puppet-stayman.five-cards
    description: A five-card major.
    auction: ... 3C@puppet (P/X)
    call: 3M
    when: M >= 5
    forcing: game
    priority: answer + 20

  - id: puppet-stayman.four-cards
    description: At least one four-card major.
    auction: ... 3C@puppet (P/X)
    call: 3D
    when: four_card_major
    forcing: game
    alert: true
    kind: puppet-four
    priority: answer + 15

  - id: puppet-stayman.no-major
    description: No four-card major.
    auction: ... 3C@puppet (P/X)
    call: 3NT
    priority: answer + 10

  - id: puppet-stayman.overcalled
    description: A five-card major.
    auction: ... 3C@puppet (3D/3H)
    call: 3M
    when: M >= 5
    forcing: game
    priority: answer + 20

  - id: puppet-stayman.both-majors
    description: Four cards in each major.
    auction: ... 3D@puppet-four (P/X)
    call: 4D
    when: spades = 4, hearts = 4
    forcing: round
    alert: true
    kind: puppet-major
    priority: answer + 20

  # Responder bids the major that they do not hold, so that opener plays the hand.
  - id: puppet-stayman.one-major
    description: Four {oM}.
    auction: ... 3D@puppet-four (P/X)
    call: 3M
    when: oM = 4
    forcing: game
    alert: true
    kind: puppet-major
    priority: answer + 15

  - id: puppet-stayman.notrump
    description: No fit.
    auction: [... 3D@puppet-four (P/X), ... 3C@puppet (P/X) 3H/3S (P/X)]
    call: 3NT
    when: not major_fit
    priority: describe

  - id: puppet-stayman.fit
    description: The fit.
    auction: ... @puppet-major (P/X)
    call: 4M
    when: M >= 4, partner.M >= 4
    agrees: M
    priority: answer + 20

  - id: puppet-stayman.no-fit
    description: No fit.
    auction: ... @puppet-major (P/X)
    call: 3NT
    priority: answer + 10
