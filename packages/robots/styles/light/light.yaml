format: 1
extends: sayc
name: Light openings
description: Opens on the rule of 19 and on any 12 points, with a 14–16 notrump.

conditions:
  opening_values:
    - any:
        - hcp >= 12
        - hcp >= 10 and hcp + longest + second >= 19
        - light_opening

rules:
  - id: open-1nt
    when: hcp 14-16, balanced
