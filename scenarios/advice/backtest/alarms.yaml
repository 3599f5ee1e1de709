summary: Half of the hidden files are caught, and two of five complete commits get a false alarm.
# A file's commit of rank r weighs 5 / (5 + r) times its likeness to the change. A partner's share is the weight of its
# commits over 1 + the weight of all. Only two commits ever score above 0, so the threshold stays at its lowest, 0.35.
fixture:
  commits:
    - { write: [x/a, y/b], repeat: 3 }
    # A test commit. Either file, hidden, scores (1 + 5/6 + 5/7) / 3.55 = 0.72, so both are caught. No false alarm.
    - { write: [x/a, y/b] }
    # A false alarm: b scores (1 + 5/6 + 5/7 + 5/8) / 4.17 = 0.76.
    - { write: [x/a] }
    # This only adds a file, so it is not counted.
    - { write: [z/c] }
    # A test commit. Its files have shared none, so neither is caught. Each commit of a has a likeness of 1/2, so b's
    # share is 1.36 / 2.86 = 0.476. A false alarm: 0.7 * 0.476 + 0.3 * 0.476 / 2 = 0.405.
    - { write: [x/a, z/c] }
    # No false alarm on either: c has shared one commit with a, and a warning needs three.
    - { write: [z/c], repeat: 2 }
parameters: { events: 2 }
expect:
  outputs:
    alarm: { test_events: 2, caught_permille: 500, complete_commits: 5, false_alarm_permille: 400 }
