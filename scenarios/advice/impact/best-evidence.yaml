summary: Of a folder's files, the evidence cites one with a history, not one that changed once.
fixture:
  commits:
    - { write: [lib/main.js, index.js], repeat: 6 }
    - { write: [lib/main.js, other.js], repeat: 6 }
    - { write: ["lib/once{1..3}.js", index.js] }
parameters: { paths: [lib] }
expect:
  claims:
    - { every: suggestions.because_path, equals: lib/main.js }
