# The small parts from which an upgrade is put into words.
words:
  edgerunner.wording.quoted: "“{text}”"
  edgerunner.wording.article: " a "
  edgerunner.wording.article-before-vowel: " an "
  edgerunner.wording.noted: "{text} ({note})"
  edgerunner.wording.if-noted: "{when}, if its note holds"
  edgerunner.wording.odd-slot: "{shifts}-shift"
  edgerunner.wording.entity-stress: "{entity} {stress|None=its level/#}"
  # For an effect that gives no words of its own.
  edgerunner.wording.in-use: "Every time you use it"
  edgerunner.wording.limited: "{when}, within its constraints"
  edgerunner.wording.base-of-number: "{title}"
  edgerunner.wording.base-of-slot: the slot’s shifts
  edgerunner.wording.base-of-entity: by type of entity
  # What a card calls a house ruling.
  edgerunner.wording.the-action: the {name} action
  edgerunner.wording.the-entity: the {name} entity
  edgerunner.wording.the-slot: the {name} slot
  edgerunner.wording.the-track: the {name} track
