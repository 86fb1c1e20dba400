format: 1
extends: sayc
name: Sound openings
description: Needs full values to open in any seat, and a good suit for a weak two.

conditions:
  opening_values:
    - any:
        - hcp >= 13
        - hcp = 12 and hcp + longest + second >= 21

rules:
  - id: weak-two
    when: x.rank >= 2, seat <= 3, hcp 7-11, x = 6, second <= 3, x.honours >= 3
