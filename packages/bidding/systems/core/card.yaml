format: 1
name: Natural bidding
description: What every system starts from.
# 4NT asks for aces in any system that does not name another way to ask.
with: [blackwood]
