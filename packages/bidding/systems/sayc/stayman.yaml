format: 1
game: bridge
name: Stayman
description: 2♣ over 1NT, or 3♣ over 2NT, asks for a four-card major.

rules:
  - id: stayman-ask
    description: "Stayman: asks for a four-card major."
    auction:
      - 1NT (P/X)
      - (bid) 1NT
      - (bid) P 1NT
    call: 2C
    when:
      - hcp + partner.hcp.likely >= 24
      - spades = 4 or hearts = 4
      - longest >= 5 or second >= 4
      - longest <= 5 or spades <= 4 and hearts <= 4
    forcing: round
    alert: true
    priority: 350

  - id: stayman-ask-weak
    description: "Stayman: asks for a four-card major."
    auction: 1NT
    call: 2C
    when: hcp + partner.hcp <= 22, clubs <= 1, diamonds >= 4, spades 3-4, hearts 3-4
    forcing: round
    alert: true
    priority: 310

  - id: stayman-ask-over-2nt
    description: "Stayman: asks for a four-card major."
    auction:
      - 2NT (P/X)
      - 2C 2D 2NT
      - (2D/2H/2S) 2NT
      - (2D/2H/2S) P 2NT
    call: 3C
    when: hcp + partner.hcp >= 24, spades = 4 or hearts = 4
    forcing: game
    alert: true
    priority: 350

  - id: stayman-ask-over-3nt
    description: "Stayman: asks for a four-card major."
    auction:
      - 3NT
      - 2C 2D 3NT
    call: 4C
    when: hcp >= 3, spades = 4 or hearts = 4, not balanced
    forcing: round
    alert: true
    priority: 350

  - id: stayman-major
    description: Answers Stayman.
    auction: ... ?C:stayman-ask* (P/X)
    call: cheapest M
    when: M >= 4
    prefer: [longer, cheaper]
    priority: 480

  - id: stayman-doubled-pass
    description: Club length, and no four-card major.
    auction: ... 2C:stayman-ask* (X)
    call: Pass
    when: clubs >= 4
    priority: 472

  - id: stayman-denial
    description: No four-card major.
    auction: ... ?C:stayman-ask* (P/X)
    call: cheapest D
    alert: true
    priority: 470

  - id: stayman-overcalled
    description: Answers Stayman.
    auction: ... 2C:stayman-ask* (2D/2H)
    call: 2M
    when: M >= 4
    prefer: [longer, cheaper]
    priority: 480

  - id: stayman-doubled-redouble
    description: Good clubs, and no four-card major.
    auction: ... 2C:stayman-ask* (X)
    call: XX
    when: clubs >= 5, clubs.honours >= 3
    priority: 475

  - id: stayman-stop
    description: A weak hand that was ready for any answer.
    auction: ... 2C:stayman-ask* (P/X) 2D/2H/2S
    call: Pass
    when: hcp + partner.hcp.likely <= 23
    to_play: true
    priority: 460

  - id: stayman-five-card-force
    description: Offers a choice of games.
    auction:
      - ... 2C:stayman-ask* (P/X) 2D/2H/2S
      - ... 3C:stayman-ask* (P/X) 3D/3H
    call: 3M
    when: not M.standing, M >= 5, points + partner.hcp >= 25, not major_fit
    forcing: game
    priority: 350

  - id: stayman-five-card-invite
    description: Five of this major and four of the other.
    auction: ... 2C:stayman-ask* (P/X) 2D/2H
    call: 2M
    when: M >= 5, not major_fit
    forcing: invitational
    priority: 340

  - id: stayman-minor
    description: A long minor, with slam in mind.
    auction: ... 2C:stayman-ask* (P/X) 2D/2H/2S
    call: 3m
    when: m >= 5, points + partner.hcp >= 29 or m >= 6 and shortest <= 1 and hcp + partner.hcp >= 25, not major_fit
    forcing: game
    priority: 330

  - id: stayman-raise
    description: "A fit: bid game with more than a minimum."
    auction: ... 2C:stayman-ask* (P/X) 2M
    call: 3M
    when:
      - M >= 4
      - M.points + partner.hcp <= 24 or hcp + partner.hcp <= 24 and M.points + partner.hcp <= 25 and not vulnerable
    forcing: invitational
    priority: 320

  - id: stayman-game
    description: To play.
    auction:
      - ... 2C:stayman-ask* (P/X) 2M
      - ... 3C:stayman-ask* (P/X) 3M
    call: 4M
    when: M >= 4
    priority: 310

  - id: stayman-invite
    description: "No fit yet: bid game with more than a minimum."
    auction: ... 2C:stayman-ask* (P/X) 2D/2H/2S
    call: 2NT
    when: hcp + partner.hcp <= 24
    forcing: invitational
    priority: 305

  - id: stayman-3nt
    description: No fit yet, and enough for game.
    auction: ... 2C:stayman-ask*/3C:stayman-ask* (P/X) 2D/2H/2S/3D/3H/3S
    call: 3NT
    priority: 300

  - id: stayman-4nt
    description: To play.
    auction: ... 4C:stayman-ask* 4D/4H/4S
    call: 4NT
    when: not major_fit
    forcing: sign-off
    priority: 300

  - id: stayman-other-major
    description: Four spades too, but a minimum.
    auction: ... 2C:stayman-ask* (P/X) 2H 2NT
    call: 3S
    when: spades >= 4, hcp = me.hcp
    forcing: sign-off
    priority: 300
