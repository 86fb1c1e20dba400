format: 1
name: Inverted minors
description: A single raise of a minor is strong and forcing, and a jump raise is weak.
topic: Over a suit

rules:
  # After a double or an overcall, the raises are natural.
  - id: minor-limit-raise
    enabled: false

  - id: minor-raise
    enabled: false

  - id: inverted-minors.strong
    description: "Inverted minor: a strong raise, with no four-card major."
    auction: 1m
    call: 2m
    when:
      - m >= 4, hcp >= 10, not four_card_major
      - m >= 5 or not balanced or hcp >= 16 or hcp >= 11 and not unbid_suits_held
      - m >= om or hcp <= 12
    forcing: round
    alert: true
    kind: inverted
    agrees: m
    priority: lesser-choice + 42

  - id: inverted-minors.weak
    description: Preemptive raise.
    auction: 1m
    call: 3m
    when: m >= 5, hcp 4-9, not balanced or hcp <= 7 and not vulnerable, not four_card_major
    priority: lesser-choice + 30

  - id: inverted-minors.game
    description: Balanced, and too strong to open 1NT.
    auction: 1m 2m@inverted (P/X)
    call: 3NT
    when: hcp 18-19, balanced
    priority: describe + 45

  - id: inverted-minors.stopper
    description: Enough for game, with a stopper in {x}.
    auction: 1m 2m@inverted (P/X)
    call: cheapest x
    when: x.stopper, hcp >= 14 or points >= 15 and hcp >= 13
    forcing: game
    alert: true
    prefer: cheaper
    priority: describe + 40

  - id: inverted-minors.notrump
    description: A balanced minimum.
    auction: 1m 2m@inverted (P/X)
    call: 2NT
    when: hcp <= 14, balanced
    priority: describe + 35

  - id: inverted-minors.minimum
    description: A minimum, unsuited to notrump.
    auction: 1m 2m@inverted (P/X)
    call: 3m
    when: hcp <= 14
    priority: describe + 30

  - id: inverted-minors.back-to-minor
    description: To play.
    auction: 1m 2m@inverted (P/X) 2NT
    call: 3m
    when: hcp <= 11, not balanced
    forcing: sign-off
    priority: invite + 2
