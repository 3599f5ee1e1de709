summary: An address joins two names, a placeholder joins nobody, and a bot is left out.
fixture:
  commits:
    - { author: "Ann <ann@example.com>", write: [a], repeat: 2 }
    - { author: "alee <ann@example.com>", write: [a] }
    - { author: "Your Name <bo@example.com>", write: [a] }
    - { author: "Your Name <cy@example.com>", write: [a] }
    - { author: "Jenkins Acme CI <j@example.com>", write: [a] }
expect:
  outputs:
    identities:
      columns: [person, name, email, rule]
      rows:
        - [Ann, Ann, ann@example.com, main]
        - [Ann, alee, ann@example.com, address]
        - [Your Name, Your Name, bo@example.com, main]
        - [Your Name (2), Your Name, cy@example.com, main]
    receipt: { commits: 6, joined_people: 1, bots: 1 }
