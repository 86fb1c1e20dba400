format: 1
name: Checkback Stayman
description: After opener's rebid in notrump, responder's lowest bid in clubs asks about the majors.
topic: Later rounds
choice: After a 1NT rebid
also_called: [checkback-stayman]
replaces: [new-minor-forcing]
includes: [looking-for-a-major]

rules:
  - id: checkback.ask
    description: "Checkback: at least an invitation, which asks about the majors."
    auction: 1x 1M 1NT
    call: 2C
    when:
      - not major_fit
      - any:
          - major_ask.values
          # Opener may have passed over four spades to rebid 1NT.
          - hcp + partner.hcp.high >= 25 and oM = 4 and partner.oM.high >= 4 and not oM.ours
    forcing: round
    alert: true
    kind: major-ask
    priority: describe + 40

  - id: checkback.ask-over-2nt
    description: "Checkback: asks about the majors."
    auction: 1x 1M 2NT
    call: 3C
    when: not major_fit, M = 5 or M = 4 and oM = 4, hcp + partner.hcp >= 24
    forcing: game
    alert: true
    kind: major-ask
    priority: describe + 40

  - id: checkback.maximum
    description: No fit in a major, and a maximum.
    auction: ... 1NT 2C@major-ask (P/X)
    call: 2NT
    when: major_ask.maximum
    forcing: game
    priority: answer + 12

  - id: checkback.minimum
    description: No fit in a major, and a minimum.
    auction: ... 1NT 2C@major-ask (P/X)
    call: 2D
    forcing: round
    alert: true
    priority: answer + 10
