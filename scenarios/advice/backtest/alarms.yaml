summary: Half of the hidden files are caught, and one of five complete commits gets a false alarm.
fixture:
  commits:
    - { write: [x/a, y/b], repeat: 3 }
    # A test commit. Each file was in all of the other's changes, so both are caught. No false alarm.
    - { write: [x/a, y/b] }
    # A false alarm, for the same reason.
    - { write: [x/a] }
    # These only add a file, so they are not counted.
    - { write: [z/c] }
    - { write: [w/d] }
    # A test commit. Its files share no change and no name, so neither is caught.
    - { write: [w/d, z/c] }
    # One shared change raises no alarm.
    - { write: [z/c], repeat: 2 }
parameters: { events: 2 }
expect:
  outputs:
    false_alarms: [{ position: 4, path: y/b }]
    alarm:
      {
        test_events: 2,
        caught_permille: 500,
        caught_source_permille: 500,
        complete_commits: 5,
        false_alarm_permille: 200,
      }
