format: 1
name: Stayman
description: 2♣ over 1NT, or 3♣ over 2NT, asks for a four-card major.
topic: Over notrump

rules:
  - id: stayman-ask
    description: "Stayman: asks for a four-card major."
    auction: [1NT (P/X), (bid) 1NT, (bid) P 1NT, (bid) P (bid) 1NT]
    call: 2C
    when:
      - notrump.conventions_apply, hcp + partner.hcp.likely >= 24
      - spades = 4 and not spades.theirs or hearts = 4 and not hearts.theirs
      # With no ruffing value, notrump will play as well.
      - longest >= 5 or second >= 4
      - longest <= 5 or spades <= 4 and hearts <= 4
    forcing: round
    alert: true
    kind: stayman
    priority: first-choice

  - id: stayman-ask-weak
    description: "Stayman: asks for a four-card major."
    auction: 1NT
    call: 2C
    when: hcp + partner.hcp <= 22, clubs <= 1, diamonds >= 4, spades 3-4, hearts 3-4
    forcing: round
    alert: true
    kind: stayman
    priority: describe + 10

  - id: stayman-ask-over-2nt
    description: "Stayman: asks for a four-card major."
    auction: [2NT (P/X), ... 2NT@strong-notrump (P/X)]
    call: 3C
    when: hcp + partner.hcp >= 24, spades = 4 and not spades.theirs or hearts = 4 and not hearts.theirs
    forcing: game
    alert: true
    kind: stayman
    priority: first-choice

  - id: stayman-ask-over-3nt
    description: "Stayman: asks for a four-card major."
    auction: ... 3NT@strong-notrump
    call: 4C
    when: hcp >= 3, spades = 4 or hearts = 4, not balanced
    forcing: round
    alert: true
    kind: stayman
    priority: first-choice

  - id: stayman-major
    description: Answers Stayman.
    auction: ... ?C@stayman (P/X)
    call: cheapest M
    when: M >= 4
    prefer: [longer, cheaper]
    priority: answer + 20

  - id: stayman-overcalled
    description: Answers Stayman.
    auction: ... 2C@stayman (2D/2H)
    call: 2M
    when: M >= 4
    prefer: [longer, cheaper]
    priority: answer + 20

  - id: stayman-doubled-redouble
    description: Good clubs, and no four-card major.
    auction: ... 2C@stayman (X)
    call: XX
    when: clubs >= 5, clubs.honours >= 3
    priority: answer + 15

  - id: stayman-doubled-pass
    description: Club length, and no four-card major.
    auction: ... 2C@stayman (X)
    call: Pass
    when: clubs >= 4
    priority: answer + 12

  - id: stayman-denial
    description: No four-card major.
    auction: ... ?C@stayman (P/X)
    call: cheapest D
    alert: true
    priority: answer + 10

  - id: stayman-stop
    description: A weak hand that was ready for any answer.
    auction: ... 2C@stayman (P/X) 2D/2H/2S
    call: Pass
    when: hcp + partner.hcp.likely <= 23
    to_play: true
    priority: answer

  # 4NT would be quantitative, so a slam try first sets trumps with a bid that cannot be natural.
  - id: stayman.slam-try
    description: Agrees {M}, with slam in mind.
    auction: ... 2C@stayman (P/X) 2M
    call: 3oM
    when: M >= 4, M.points + partner.hcp >= 30, hcp + partner.hcp >= 28
    forcing: game
    alert: true
    kind: slam-try
    agrees: M
    priority: slam + 6

  - id: stayman.slam-try-over-2nt
    description: Agrees {M}, with slam in mind.
    auction: ... 3C@stayman (P/X) 3M
    call: cheapest oM
    when: M >= 4, M.points + partner.hcp >= 30, hcp + partner.hcp >= 29
    forcing: game
    alert: true
    kind: slam-try
    agrees: M
    priority: slam + 6

  - id: stayman-five-card-force
    description: Offers a choice of games.
    auction: [... 2C@stayman (P/X) 2D/2H/2S, ... 3C@stayman (P/X) 3D/3H]
    call: 3M
    when: not M.standing, M >= 5, points + partner.hcp >= 25, not major_fit
    forcing: game
    priority: first-choice

  - id: stayman-five-card-invite
    description: Five of this major and four of the other.
    auction: ... 2C@stayman (P/X) 2D/2H
    call: 2M
    when: M >= 5, not major_fit
    forcing: invitational
    priority: describe + 40

  - id: stayman-minor
    description: A long minor, with slam in mind.
    auction: ... 2C@stayman (P/X) 2D/2H/2S
    call: 3m
    when:
      - m >= 5
      - points + partner.hcp >= 29 or m >= 6 and shortest <= 1 and hcp + partner.hcp >= 25
      - not major_fit
    forcing: game
    priority: describe + 30

  - id: stayman-raise
    description: "A fit: bid game with more than a minimum."
    auction: ... 2C@stayman (P/X) 2M
    call: 3M
    when:
      - M >= 4
      - any:
          - M.points + partner.hcp <= 24
          - hcp + partner.hcp <= 24 and M.points + partner.hcp <= 25 and not vulnerable
    forcing: invitational
    priority: describe + 20

  - id: stayman-game
    description: To play.
    auction: [... 2C@stayman (P/X) 2M, ... 3C@stayman (P/X) 3M]
    call: 4M
    when: M + partner.M >= 8
    priority: describe + 10

  - id: stayman-invite
    description: "No fit yet: bid game with more than a minimum."
    auction: ... 2C@stayman (P/X) 2D/2H/2S
    call: 2NT
    when: hcp + partner.hcp <= 24
    forcing: invitational
    priority: describe + 5

  - id: stayman-3nt
    description: No fit yet, and enough for game.
    auction: ... 2C@stayman/3C@stayman (P/X) 2D/2H/2S/3D/3H/3S
    call: 3NT
    priority: describe

  - id: stayman-4nt
    description: To play.
    auction: ... 4C@stayman 4D/4H/4S
    call: 4NT
    when: not major_fit
    forcing: sign-off
    priority: describe

  - id: stayman-other-major
    description: Four spades too, but a minimum.
    auction: ... 2C@stayman (P/X) 2H 2NT
    call: 3S
    when: spades >= 4, hcp = me.hcp
    forcing: sign-off
    priority: describe
