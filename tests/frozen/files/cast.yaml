characters:
  - {name: Mara, role: Fixer, notes: Owes a favour}
  - {name: Doc, kind: extra, skills: {Cool: 2}}
  - {name: Guard, kind: goon, copies: 2, stress: {stress: 1}, consequences: {consequence: Limp}}
  - {name: Rats, kind: mob, level: 3, skills: {Combat: 2}}
