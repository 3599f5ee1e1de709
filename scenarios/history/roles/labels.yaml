summary: Every file has a role, and every commit out of the ordinary.
fixture: service
expect:
  outputs:
    summary: [{ role: source, files: 53 }, { role: test, files: 1 }]
    commits: [{ commit: "@bulk", role: bulk }, { commit: "@moved", role: move }]
