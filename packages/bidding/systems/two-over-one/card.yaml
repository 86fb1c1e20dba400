format: 1
name: 2/1
description: Two over one forcing to game, as in a North American club. Five-card majors and a strong notrump.
extends: sayc
with:
  - forcing-notrump
  - keycard-1430
  - splinters
  - texas
  - new-minor-forcing
  - fourth-suit-game
  - inverted-minors
  - drury
  - lebensohl
  - cappelletti
  - support-doubles
  - responsive-doubles
settings:
  negative_doubles: 3S

rules:
  # The strongest balanced hands open 2♣.
  - id: open-3nt
    priority: lesser-choice + 25

  # Players of this style seldom pass an opening with five points, or with a very long major.
  - id: one-over-one
    when: M >= 4, hcp >= 6 or hcp >= 3 and M >= 7
    may: M >= 4, hcp = 5 or hcp 3-4 and M = 6
