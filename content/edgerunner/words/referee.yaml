# The referee’s page.
words:
  edgerunner.referee.title: Referee’s page
  edgerunner.referee.lead: When this happens, ask for the hit.
  edgerunner.referee.gm-title: For the GM only
  edgerunner.referee.gm-lead: The referee’s page, with secrets.
  edgerunner.referee.secrets: Secrets
  edgerunner.referee.triggers: What sets off an upgrade
  edgerunner.referee.nobody: Nobody has one yet.
  edgerunner.referee.when: When
  edgerunner.referee.who: Who
  edgerunner.referee.upgrade: Upgrade
  edgerunner.referee.stress: Stress
  edgerunner.referee.hit: Hit
  edgerunner.referee.out: Out
  edgerunner.referee.key: "Out: the chance from one use and any hits it sets off, with no boxes marked and nothing spent."
  edgerunner.referee.thresholds: Thresholds
  edgerunner.referee.or: ", or {other}"
  edgerunner.referee.hits: Hits
  edgerunner.referee.notes: Notes
  edgerunner.referee.notes-alt: Lines to write on.
  edgerunner.referee.party: The crew
  edgerunner.referee.aspects: Aspects
  edgerunner.referee.consequences: Consequences
  edgerunner.referee.wound: ({slot}, clears {when})
  edgerunner.referee.taken-out: Taken out
