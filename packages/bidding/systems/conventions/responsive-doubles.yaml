format: 1
name: Responsive doubles
description: >-
  When partner has doubled or overcalled and the opponents raise their suit, a double shows the unbid suits.
topic: Competition

conditions:
  responsive.values: hcp >= 2 + 2 * level, hcp >= 6

rules:
  - id: responsive-doubles.majors
    description: "Responsive double: both majors."
    auction: (1m/2m) X@takeout (2m/3m)
    call: X
    when: responsive.values, spades = 4, hearts = 4
    alert: true
    kind: [action, responsive]
    priority: first-choice + 35

  - id: responsive-doubles.minors
    description: "Responsive double: values, and no major to bid."
    auction: (1M/2M) X@takeout (2M/3M)
    call: X
    when:
      - responsive.values
      - oM <= 3
      - clubs >= 4 and diamonds >= 4 or hcp >= 10 and not stopped and longest <= 5
    alert: true
    kind: [action, responsive]
    priority: first-choice + 12

  - id: responsive-doubles.after-overcall
    description: "Responsive double: both unbid suits."
    auction: (1x) 1y@overcall/2y@overcall (2x/3x)
    call: X
    when: hcp >= 5 + 2 * level, shape.four_in_unbid_suits, y <= 2 or not y.major
    alert: true
    kind: [action, responsive]
    priority: describe + 10
