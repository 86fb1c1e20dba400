format: 1
game: poker
name: Five-card poker
description: The nine classes of hand, of which only the best applies, and two bonuses.

conditions:
  pair: { of_a_kind: 2 }
  three-of-a-kind: { of_a_kind: 3 }
  four-of-a-kind: { of_a_kind: 4 }
  # The second set is of another rank than the first, so three of a kind alone is no full house.
  another-pair: { of_a_kind: { cards: 2, set: 2 } }

rules:
  - id: straight-flush
    when: { all: [straight, flush] }
    outcome: Straight flush
    priority: 9
    dominance_group: class

  - id: four-of-a-kind
    when: four-of-a-kind
    outcome: Four of a kind
    priority: 8
    dominance_group: class

  - id: full-house
    when: { all: [three-of-a-kind, another-pair] }
    outcome: Full house
    priority: 7
    dominance_group: class

  - id: flush
    when: flush
    outcome: Flush
    priority: 6
    dominance_group: class

  - id: straight
    when: straight
    outcome: Straight
    priority: 5
    dominance_group: class

  - id: three-of-a-kind
    when: three-of-a-kind
    outcome: Three of a kind
    priority: 4
    dominance_group: class

  - id: two-pair
    when: { all: [pair, another-pair] }
    outcome: Two pair
    priority: 3
    dominance_group: class

  - id: pair
    when: pair
    outcome: Pair
    priority: 2
    dominance_group: class

  - id: high-card
    outcome: High card
    priority: 1
    dominance_group: class

  # A bonus has no group, so it applies beside the class.
  - id: royal-bonus
    when: straight, flush, top = 14
    outcome: Royal bonus

  - id: aces-bonus
    when: { of_rank: { rank: A, cards: 2 } }
    outcome: Aces bonus
