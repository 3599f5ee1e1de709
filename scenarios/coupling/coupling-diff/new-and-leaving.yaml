summary: In a window of ten, five new commits push out five old; a+b fades only by leaving, c+d grows, e+f appears.
fixture:
  commits:
    - { write: [a, b], repeat: 7 }
    - { write: [c, d], repeat: 3, label: old }
    - { write: [c, d] }
    - { write: [e, f], repeat: 4 }
parameters: { old: old, new: HEAD, window: 10 }
expect:
  outputs:
    pairs:
      columns: [file_a, change, support_old, support_new, gained, lost]
      rows: [[a, faded, 7, 2, 0, 5], [e, appeared, 0, 4, 4, 0], [c, grew, 3, 4, 1, 0]]
