format: 1
name: Key cards
description: >-
  All that the two forms of key-card Blackwood share. The five key cards are the aces and the king of trumps.
includes: [asking-for-aces]

conditions:
  # An answer of "none or three" is taken as none unless partner has shown a strong hand. With three, partner goes on
  # over a sign-off.
  keys.all:
    any:
      - x.key_cards + partner.x.key_cards = 5
      - x.key_cards + partner.x.key_cards.likely = 5
      # With 29 points, three key cards cannot be missing.
      - x.key_cards + partner.x.key_cards.max = 5 and hcp + partner.hcp >= 29

  keys.one_missing: x.key_cards + partner.x.key_cards = 4 or x.key_cards + partner.x.key_cards.likely = 4

  # With ten trumps the queen will usually drop.
  keys.queen_held: x.queen or x + partner.x >= 10

  keys.queen_ours: keys.queen_held or partner.x.queen or me.x + partner.x >= 10

  keys.grand_values: x.points + partner.x.points.low >= 34, hcp + partner.hcp.likely >= 30

  keys.void_to_show: y = 0, not partner.bid.y, x >= 3

rules:
  - id: key-cards.ask
    description: Key-card Blackwood, with {x} as trumps.
    call: 4NT
    for: x
    when:
      - x.trumps, slam.four_notrump_asks, slam_in_view, slam_values_in_x, slam.aces_settle_it_in_x
      # In a minor, a poor answer must not carry us past five.
      - x.major and x.key_cards >= 1 or x.key_cards >= 2
    may:
      - x.trumps, slam.four_notrump_asks, judgement.slam_in_reach, judgement.trumps_in_x, slam.aces_settle_it_in_x
      - x.major and x.key_cards >= 1 or x.key_cards >= 2, judgement.slam_values_in_x
    forcing: round
    alert: true
    kind: [keycard, slam-try]
    agrees: x
    priority: slam + 5

  - id: key-cards.ask-at-once
    description: Key-card Blackwood, with {x} as trumps.
    call: 4NT
    for: x
    when:
      - x.trumps
      - slam.four_notrump_asks
      - partner.actions >= 1
      - not partner.misbid
      - slam.aces_settle_it_in_x
      - x + partner.x >= 8, x.points + partner.x.points >= 36
    forcing: round
    alert: true
    kind: [keycard, slam-try]
    agrees: x
    priority: slam + 5

  - id: key-cards.by-a-person
    description: Key-card Blackwood, with {x} as trumps.
    call: 4NT
    for: x
    when: x.trumps, slam.four_notrump_asks
    reading: true
    forcing: round
    alert: true
    kind: [keycard, slam-try]
    agrees: x
    priority: first-choice + 48

  - id: key-cards.with-no-suit
    description: With no suit in view, asks for aces.
    call: 4NT
    when: slam.four_notrump_asks
    reading: true
    forcing: round
    alert: true
    kind: [blackwood, slam-try]
    priority: first-choice + 47

  - id: key-cards.void-even
    description: An even number of key cards, and a void.
    auction: ... 4NT@keycard (P/X)
    call: 5NT
    for: [x, y]
    when: x.agreed, x.key_cards = 2 or x.key_cards = 4, keys.void_to_show
    forcing: round
    alert: true
    kind: key-count
    priority: answer + 35

  - id: key-cards.void-odd
    description: An odd number of key cards, and a void in {y}.
    auction: ... 4NT@keycard (P/X)
    call: 6y
    for: x
    when: x.agreed, y.rank < x.rank, x.key_cards = 1 or x.key_cards = 3, keys.void_to_show
    forcing: round
    alert: true
    kind: key-count
    priority: answer + 34

  - id: key-cards.void-odd-higher
    description: An odd number of key cards, and a void in a higher suit.
    auction: ... 4NT@keycard (P/X)
    call: 6x
    for: y
    when: x.agreed, y.rank > x.rank, x.key_cards = 1 or x.key_cards = 3, keys.void_to_show
    kind: key-count
    priority: answer + 33

  - id: key-cards.two-with-queen
    description: Two key cards and the queen of {x}.
    auction: ... 4NT@keycard (P/X)
    call: 5S
    for: x
    when: x.agreed, x.key_cards = 2 or x.key_cards = 5, x.queen
    alert: true
    kind: key-count
    priority: answer + 28

  - id: key-cards.two-with-length
    description: Two key cards, and enough trumps to drop the queen.
    auction: ... 4NT@keycard (P/X)
    call: 5S
    for: x
    when: x.agreed, x.key_cards = 2 or x.key_cards = 5, x + partner.x >= 10
    alert: true
    kind: key-count
    priority: answer + 27

  - id: key-cards.two
    description: Two key cards, without the queen of {x}.
    auction: ... 4NT@keycard (P/X)
    call: 5H
    for: x
    when: x.agreed, x.key_cards = 2 or x.key_cards = 5, not x.queen
    alert: true
    kind: key-count
    priority: answer + 26

  # Over a bid: double with none, pass with one, and bid the next steps with two. With no room for that, double with
  # an even number.
  - id: key-cards.overcalled-even
    description: An even number of key cards.
    auction: ... 4NT@keycard (bid)
    call: X
    for: x
    when: x.agreed, x.level >= 6, x.key_cards = 0 or x.key_cards = 2 or x.key_cards = 4
    alert: true
    kind: key-count
    priority: answer + 32

  - id: key-cards.overcalled-odd
    description: An odd number of key cards.
    auction: ... 4NT@keycard (bid)
    call: Pass
    for: x
    when: x.agreed, x.level >= 6, x.key_cards = 1 or x.key_cards = 3 or x.key_cards = 5
    alert: true
    kind: key-count
    priority: answer + 31

  - id: key-cards.overcalled-none
    description: No key cards, or three.
    auction: ... 4NT@keycard (bid)
    call: X
    for: x
    when: x.agreed, x.level = 5, x.key_cards = 0 or x.key_cards = 3
    alert: true
    kind: key-count
    priority: answer + 30

  - id: key-cards.overcalled-one
    description: One key card, or four.
    auction: ... 4NT@keycard (bid)
    call: Pass
    for: x
    when: x.agreed, x.level = 5, x.key_cards = 1 or x.key_cards = 4
    alert: true
    kind: key-count
    priority: answer + 29

  - id: key-cards.overcalled-two
    description: Two key cards, without the queen of {x}.
    auction: ... 4NT@keycard (bid)
    call: step 1
    for: x
    when: x.agreed, x.level = 5, x.key_cards = 2 or x.key_cards = 5, not x.queen
    alert: true
    kind: key-count
    priority: answer + 28

  - id: key-cards.overcalled-two-with-queen
    description: Two key cards and the queen of {x}.
    auction: ... 4NT@keycard (bid)
    call: step 2
    for: x
    when: x.agreed, x.level = 5, x.key_cards = 2 or x.key_cards = 5, x.queen
    alert: true
    kind: key-count
    priority: answer + 27

  - id: key-cards.king-ask
    description: "We hold all the key cards: asks for the cheapest side king."
    auction: [... @key-count (P/X), ... @queen-answer (P/X)]
    call: 5NT
    for: x
    when: x.agreed, our_bid, keys.all, keys.queen_ours or partner.steps = 3, keys.grand_values
    forcing: round
    alert: true
    kind: king-ask
    priority: answer + 26

  - id: key-cards.king-ask-by-a-person
    description: "We hold all the key cards: asks for the cheapest side king."
    auction: [... @key-count (P/X), ... @queen-answer (P/X)]
    call: 5NT
    reading: true
    forcing: round
    alert: true
    kind: king-ask
    priority: answer + 10

  - id: key-cards.queen-ask
    description: Asks for the queen of {x}.
    auction: ... 5C@key-count/5D@key-count (P/X)
    call: 5y
    for: x
    when:
      - x.agreed
      - not keys.queen_ours
      - any:
          - y.rank - 1 = partner.steps + 1
          - x.rank - 1 = partner.steps + 1 and y.rank - 1 = partner.steps + 2
      - keys.one_missing and y.rank < x.rank or keys.all and keys.grand_values
    forcing: round
    alert: true
    kind: queen-ask
    priority: answer + 25

  - id: key-cards.queen-ask-by-a-person
    description: Asks for the queen of {x}.
    auction: ... 5C@key-count/5D@key-count (P/X)
    call: 5y
    for: x
    when: x.agreed
    reading: true
    forcing: round
    alert: true
    kind: queen-ask
    priority: answer + 10

  - id: key-cards.queen-and-king
    description: The queen of {x}, and the king of {y}.
    auction: ... @queen-ask (P/X)
    call: cheapest y
    for: x
    when: x.agreed, x.queen, y.king, y.level = 5 or y.rank < x.rank
    forcing: round
    alert: true
    prefer: cheaper
    kind: queen-answer
    priority: answer + 30

  - id: key-cards.queen-alone
    description: The queen of {x}, and no king to show.
    auction: ... @queen-ask (P/X)
    call: 5NT
    for: x
    when: x.agreed, x.level = 6, keys.queen_held
    forcing: round
    alert: true
    kind: [queen-answer, queen-shown]
    priority: answer + 29

  - id: key-cards.queen
    description: The queen of {x}, and no king to show.
    auction: ... @queen-ask (P/X)
    call: 6x
    when: x.agreed, x.level = 5, keys.queen_held
    kind: [queen-answer, queen-shown]
    priority: answer + 28

  - id: key-cards.no-queen
    description: Not the queen of {x}.
    auction: ... @queen-ask (P/X)
    call: cheapest x
    when: x.agreed, not x.queen
    kind: queen-answer
    priority: answer + 20

  - id: key-cards.grand-with-queen
    description: All the key cards, the queen, and enough tricks.
    auction: ... @queen-answer (any)
    call: 7x
    when: x.agreed, keys.all, partner.x.queen, artificial_bid, x.points + partner.x.points.low >= 35
    forcing: sign-off
    priority: answer + 27

  - id: key-cards.grand-at-once
    description: All the key cards, and enough tricks.
    auction: ... @key-count (any)
    call: 7x
    when: x.agreed, keys.all, keys.queen_ours, kings >= 3, x.points + partner.x.points.low >= 36
    forcing: sign-off
    priority: answer + 27

  - id: key-cards.slam
    description: Enough key cards for a small slam.
    auction: [... @key-count (any), ... @queen-answer (any)]
    call: 6x
    when:
      - x.agreed
      - any:
          - keys.all
          # With nine trumps, a missing queen will usually be picked up.
          - keys.one_missing and keys.queen_ours
          - keys.one_missing and x + partner.x >= 9
          - keys.one_missing and not partner.x.no_queen
    forcing: sign-off
    priority: answer + 24

  - id: key-cards.stop
    description: High enough.
    auction: [... ?x@key-count (P/X), ... ?x@queen-answer (P/X)]
    call: Pass
    when: x.agreed
    to_play: true
    priority: answer + 22

  - id: key-cards.defend
    description: Too few key cards, so we defend.
    auction: ... 4NT@keycard (bid) P (any)
    call: X
    for: x
    when: x.agreed, x.level >= 6
    forcing: sign-off
    kind: penalty
    priority: answer + 21

  - id: key-cards.stay
    description: Too few key cards, so we defend.
    auction: ... 4NT@keycard (bid) X
    call: Pass
    for: x
    when: x.agreed, x.level >= 6 or not vulnerable
    priority: answer + 21

  - id: key-cards.sign-off
    description: Too few key cards for more, unless partner has the higher number.
    auction: [... @key-count (any), ... @queen-answer (P/X)]
    call: cheapest x
    when: x.agreed, x.level = 5 or x.level = 6 and rho.passed or x.level = 6 and rho.doubled
    forcing: sign-off
    kind: key-sign-off
    priority: answer + 20

  - id: key-cards.higher-number
    description: I hold the higher number of key cards.
    auction: ... @key-count (any) 5x@key-sign-off (any)
    call: 6x
    when: x.agreed, x.key_cards >= 3, x.key_cards > me.x.key_cards
    forcing: sign-off
    priority: answer + 20

  - id: key-cards.grand-by-responder
    description: Enough kings for a grand slam.
    auction: ... 5NT@king-ask (P/X)
    call: 7x
    when: x.agreed, kings >= 3 or kings = 2 and not x.king and x.points > me.x.points.likely
    forcing: sign-off
    priority: answer + 32

  - id: key-cards.king
    description: The king of {y}.
    auction: ... 5NT@king-ask (P/X)
    call: 6y
    for: x
    when: x.agreed, y.rank < x.rank, y.king
    forcing: round
    alert: true
    prefer: cheaper
    kind: king-answer
    priority: answer + 30

  - id: key-cards.no-king
    description: No king to show below six of trumps.
    auction: ... 5NT@king-ask (P/X)
    call: 6x
    when: x.agreed
    priority: answer + 20

  - id: key-cards.grand
    description: All the key cards, and enough kings.
    auction: ... @king-answer (any)
    call: 7x
    when: x.agreed, kings >= 3 or kings = 2 and x.points + partner.x.points.low >= 36
    forcing: sign-off
    priority: answer + 26

  - id: key-cards.small
    description: Too few kings for a grand slam.
    auction: ... @king-answer (P/X)
    call: 6x
    when: x.agreed
    forcing: sign-off
    priority: answer + 20
