summary: The list is complete whatever is missing, and needs no repository.
fixture: { repository: false }
expect:
  claims:
    - { some: tools.name, equals: git }
    - { some: tools.available, equals: true }
