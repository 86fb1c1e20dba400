format: 1
name: Asking for aces
description: The answers to plain Blackwood. Key-card players use them when no suit has been bid.

rules:
  - id: blackwood-none
    description: No aces, or all four.
    auction: ... 4NT@blackwood (P/X)
    call: 5C
    when: aces = 0 or aces = 4
    alert: true
    priority: answer + 30

  - id: blackwood-one
    description: One ace.
    auction: ... 4NT@blackwood (P/X)
    call: 5D
    when: aces = 1
    alert: true
    priority: answer + 30

  - id: blackwood-two
    description: Two aces.
    auction: ... 4NT@blackwood (P/X)
    call: 5H
    when: aces = 2
    alert: true
    priority: answer + 30

  - id: blackwood-three
    description: Three aces.
    auction: ... 4NT@blackwood (P/X)
    call: 5S
    when: aces = 3
    alert: true
    priority: answer + 30

  - id: asking-for-aces.overcalled-none
    description: No aces. Over a slam, an even number.
    auction: ... 4NT@blackwood (bid)
    call: X
    when: aces = 0 or aces = 4 or aces = 2 and level >= 6
    alert: true
    priority: answer + 30

  - id: asking-for-aces.overcalled-one
    description: One ace. Over a slam, an odd number.
    auction: ... 4NT@blackwood (bid)
    call: Pass
    when: aces = 1 or aces = 3 and level >= 6
    alert: true
    priority: answer + 29

  - id: asking-for-aces.overcalled-two
    description: Two aces.
    auction: ... 4NT@blackwood (bid)
    call: step 1
    when: aces = 2
    alert: true
    priority: answer + 28

  - id: asking-for-aces.overcalled-three
    description: Three aces.
    auction: ... 4NT@blackwood (bid)
    call: step 2
    when: aces = 3
    alert: true
    priority: answer + 27

  - id: asking-for-aces.kings
    description: "We hold all the aces: asks for kings."
    auction: ... 4NT@blackwood (P/X) bid (P/X)
    call: 5NT
    reading: true
    forcing: round
    alert: true
    kind: king-count
    priority: answer + 10

  - id: kings-none
    description: No kings, or all four.
    auction: ... 5NT@king-count (P/X)
    call: 6C
    when: kings = 0 or kings = 4
    alert: true
    priority: answer + 30

  - id: kings-one
    description: One king.
    auction: ... 5NT@king-count (P/X)
    call: 6D
    when: kings = 1
    alert: true
    priority: answer + 30

  - id: kings-two
    description: Two kings.
    auction: ... 5NT@king-count (P/X)
    call: 6H
    when: kings = 2
    alert: true
    priority: answer + 30

  - id: kings-three
    description: Three kings.
    auction: ... 5NT@king-count (P/X)
    call: 6S
    when: kings = 3
    alert: true
    priority: answer + 30
