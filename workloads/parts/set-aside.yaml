# Says which commits a prediction did not learn from. The output `receipt` counts them.
notes:
  - when: receipt.commits_set_aside
    text: "Set aside {receipt.commits_set_aside|commit|commits} to these files as bulk, move, sync or ignored (`adit roles`)."
  - when: receipt.syncs_set_aside
    text: "{receipt.syncs_set_aside|is a merge|are merges} of a long-lived branch; --history commits looks inside."
