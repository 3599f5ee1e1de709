# Says which commits a prediction did not learn from. The output `receipt` counts them.
notes:
  - when: receipt.commits_set_aside
    left_out: "{receipt.commits_set_aside|routine commit|routine commits}"
    text: "Set aside {receipt.commits_set_aside|commit|commits} to these files for their role, such as bulk (`adit roles`)."
