cues:
  - {id: our-crew, wordings: [(<friend>|<others>|<another>|<oneself>|<opponent>|<unit>|shipmate)]}
  - {id: our-brawl, wordings: [<assault>, <attacked-on>, <fight>, <wound>, <commands>, <when-an-ally>]}
  - {id: our-state, wordings: [<blank>, <overloaded>]}
  - {id: our-limit, constraints: [external], wordings: [in aid of <friend>]}
