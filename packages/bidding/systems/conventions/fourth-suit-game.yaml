format: 1
name: Fourth suit forcing to game
description: The fourth suit forces all the way to game, and not only for a round.
topic: Later rounds
requires: [fourth-suit]

conditions:
  fourth_suit_values:
    - game_force or hcp >= 13 or hcp = 12 and points >= 13 or hcp + partner.hcp.low >= 25
    - not me.passed_hand
    - not major_fit

rules:
  - id: fourth-suit
    description: "Fourth suit, forcing to game: says nothing about {x}."
    forcing: game
