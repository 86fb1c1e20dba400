format: 1
extends: sayc
name: Weak notrump
description: Opens 1NT on 12–14 points, and a suit on stronger balanced hands.

rules:
  - id: open-1nt
    when: hcp 12-14, balanced
