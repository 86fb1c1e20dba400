format: 1
name: Part-scores
description: At rubber bridge, stop in the lowest bid that completes a game.

conditions:
  no_slam: hcp + partner.hcp.likely <= 29

rules:
  - id: part-score-stop
    description: This is already game, with our part-score.
    auction: ...
    call: Pass
    for: x
    when:
      - part_score > 0, our_bid, game_bid, not doubled, no_slam, me.actions >= 1 or hcp <= 16
      - notrump.standing and shortest >= 1 and longest <= 5 or x.standing and x + partner.x >= 7
    priority: slam + 15

  - id: part-score-game
    description: Enough for game, with our part-score.
    auction: ...
    call: game x
    when:
      - part_score > 0, x.game <= 3 or x.game = 4 and not x.major, below_our_game, no_slam
      - partner.bid.x, x + partner.x >= 8
      # Each trick takes about three points.
      - x.points + partner.x.points.low >= 3 * x.game + 13
    shares: true
    priority: slam + 14

  - id: part-score-notrump
    description: Enough for game, with our part-score.
    auction: ...
    call: game NT
    when:
      - part_score > 0, notrump.game <= 2, partner.actions >= 1, below_our_game, no_slam
      - not major_fit, balanced, stopped, not partner.alerted
      - hcp + partner.hcp.low >= 3 * notrump.game + 17
    shares: true
    priority: slam + 13
