language: de
translation:
  steps/technologies/title@fa20e0: "Technologien"
  steps/technologies/text@4dcde9: "Nenne eine Erfindung, um die sich die ganze Welt dreht."
  steps/ideologies/title@7aa9ab: "Ideologien"
  steps/ideologies/text@20c23e: "Nenne eine Religion, Politik oder Lehre, für die man kämpft."
  steps/organizations/title@02578a: "Organisationen"
  steps/organizations/text@74759e: "Nenne eine Firma, Sekte, Gang oder Behörde mit Einfluss."
  steps/people/title@ba6f10: "Personen"
  steps/people/text@3f0eff: "Nenne jemanden, auf den es ankommt. Eine dieser Personen wird deine Figur."
  steps/tie-ins/title@f35596: "Bindeglieder"
  steps/tie-ins/text@63dd01: "Ergänze das fehlende Teil, das den Rest zusammenhält."
