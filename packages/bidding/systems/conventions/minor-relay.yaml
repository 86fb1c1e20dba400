format: 1
name: 2♠ relay
description: Over 1NT, 2♠ asks opener to bid 3♣, so that a weak hand can play in a long minor.
topic: Over notrump
choice: Minor suits over 1NT
# Without transfers, 2♠ is needed for a weak hand with spades.
requires: [transfers]
replaces: [four-suit-transfers]

rules:
  - id: minor-relay
    description: "A weak hand with a long minor: asks for 3♣."
    auction: 1NT (P/X)
    call: 2S
    when: notrump.conventions_apply, clubs >= 6 or diamonds >= 6, hcp + partner.hcp <= 22
    forcing: round
    alert: true
    priority: lesser-choice + 40

  - id: minor-relay-complete
    description: "As asked: pass, or correct to diamonds."
    auction: ... 2S:minor-relay (P/X)
    call: 3C
    alert: true
    priority: answer + 20

  - id: minor-relay-diamonds
    description: To play.
    auction: ... 2S:minor-relay (P/X) 3C (P/X)
    call: 3D
    when: diamonds > clubs
    forcing: sign-off
    priority: answer + 20

  - id: minor-relay-clubs
    description: Clubs are the long suit.
    auction: ... 2S:minor-relay (P/X) 3C (P/X)
    call: Pass
    to_play: true
    priority: answer + 10
