# The steps of Load, in the order they are played.
steps:
  - id: technologies
    title: Technologies
    text: Name an invention big enough to bend the whole world around it.
    kind: technology
    light: true
    rule: verge.technologies
    source: book

  - id: ideologies
    title: Ideologies
    text: Name a faith, a politics or a philosophy that people would fight over.
    kind: ideology
    rule: verge.ideologies
    source: book

  - id: organizations
    title: Organizations
    text: Name a company, a cult, a gang or an agency with weight to throw.
    kind: organization
    rule: verge.organizations
    source: book

  - id: people
    title: People
    text: Name someone who matters. One of these will be your character.
    kind: person
    repeated: true
    rule: verge.people
    source: book

  - id: tie-ins
    title: Tie-ins
    text: Add the missing piece that makes the rest hang together.
    rule: verge.tie-ins
    source: book
