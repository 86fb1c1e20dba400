format: 1
extends: sayc
name: Wild preempts
description: Opens a weak two on any six cards, and on a good five when not vulnerable.

rules:
  - id: weak-two
    when: x.rank >= 2, seat <= 3, hcp 4-10, x = 6 or x = 5 and x >= longest and not vulnerable and x.honours >= 3
