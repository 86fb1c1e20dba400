format: 1
name: Acol
description: As in a British club. Four-card majors and a weak notrump.
with:
  - stayman
  - transfers
  - gerber
  - grand-slam-force
  - fourth-suit
  - strong-two-clubs
  - weak-twos
  - takeout-doubles
  - negative-doubles
  - two-suiters
  - keycard-0314
  - splinters
  - landy
  - gambling-3nt
settings:
  notrump: 12-14
  two_notrump: 20-22
  negative_doubles: 2S
  jump_overcalls: weak
