# yaml-language-server: $schema=../schemas/workload.schema.json
schema: adit.workload.v1
id: backtest
revision: 2
summary: Measure how well impact and check predict these commits.
group: History
examples:
  - adit backtest
  - adit backtest --events 100

include: [history, main-line]

parameters:
  events:
  diffs:

nodes:
  # The roles of files decide nothing here, so no file is read for them.
  roles:
    operation: path-roles@1
    inputs: { files: files.files, settings: config.settings }
  config:
    operation: config-read@1
    with: { use_config: false }
  log:
    operation: git-log@1
    with: { window: all, history: first-parent }
  history:
    operation: change-group@1
    with: { history: first-parent }
  # What is predicted is each first-parent commit beside the one before, as the published methods have it.
  events:
    operation: git-history@1
    inputs: { source: resolve.source }
  test:
    operation: prediction-backtest@3
    inputs:
      source: resolve.source
      blobs: blobs.blobs
      main_line: events.commits
      changes: events.changes
      commits: history.commits
      touches: lineage.touches
      labels: labels.labels
      members: history.members
    with: { events: $events, diffs: $diffs }

outputs:
  scores: test.scores
  alarm: test.alarm
  events: test.events
  false_alarms: test.false_alarms

views:
  headline:
    - when: scores
      text: "Predicted {alarm.test_events|commit|commits}, each from the history before it. Higher is better."
    - unless: scores
      text: "Nothing to predict: no commit changed from 2 to 30 files that were there already."
  tables:
    scores:
      columns:
        - { label: Method, cell: "{method:words}" }
        - { label: Precision, cell: "{seed_ap_permille}" }
        - { label: Any hit, cell: "{seed_hit_permille}" }
        - { label: Forgotten file, cell: "{forgot_mrr_permille}" }
  notes:
    - when: scores
      text: "In thousandths, over the top 10. Precision (AP) and Any hit ask with one file for the rest. Forgotten file (MRR) asks with the rest for one."
    - when: [scores, parameters.diffs]
      kind: detail
      text: "`adit` is `impact` with paths. `adit-change` also reads the diff, as `check` does."
    - when: [scores, parameters.diffs]
      text: >-
        `adit check` would have caught {alarm.caught_permille:percent} of forgotten files, and warned on
        {alarm.false_alarm_permille:percent} of {alarm.complete_commits|complete commit|complete commits}.
