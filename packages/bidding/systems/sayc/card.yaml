format: 1
name: SAYC
description: The Standard American Yellow Card, as in the booklet. Five-card majors and a strong notrump.
with:
  - stayman
  - transfers
  - minor-relay
  - gerber
  - grand-slam-force
  - jacoby-2nt
  - fourth-suit
  - strong-two-clubs
  - weak-twos
  - takeout-doubles
  - negative-doubles
  - two-suiters
settings:
  notrump: 15-17
  two_notrump: 20-21
  negative_doubles: 2S
  jump_overcalls: weak
