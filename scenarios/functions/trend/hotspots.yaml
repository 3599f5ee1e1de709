summary: With no path it takes the hotspots of the period. A file that is younger is compared with its first version.
fixture: functions
parameters: { since: "2019", top: 2 }
expect:
  outputs:
    files:
      columns: [path, complexity_then, complexity_now, verdict, is_new]
      rows: [[cart.js, 3, 7, getting worse, true], [view.py, 1, 1, steady, true]]
    summary: { files_found: 3, worse: 1, better: 0 }
