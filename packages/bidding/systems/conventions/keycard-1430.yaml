format: 1
name: Key-card Blackwood, 1430
description: 4NT counts the king of trumps as a fifth ace. 5♣ shows one or four, and 5♦ none or three.
topic: Slams
choice: Asking for aces
replaces: [blackwood, keycard-0314]
includes: [key-cards]

rules:
  - id: keycard-1430.one-or-four
    description: One key card, or four.
    auction: ... 4NT@keycard (P/X)
    call: 5C
    for: x
    when: x.agreed, x.key_cards = 1 or x.key_cards = 4
    alert: true
    kind: key-count
    priority: answer + 30

  - id: keycard-1430.none-or-three
    description: No key cards, or three.
    auction: ... 4NT@keycard (P/X)
    call: 5D
    for: x
    when: x.agreed, x.key_cards = 0 or x.key_cards = 3
    alert: true
    kind: key-count
    priority: answer + 30
