language: de
translation:
  entities/faction/name@048b90: "Fraktion"
  entities/extra/name@3f0d65: "Nebenfigur"
  entities/goon/name@51a78c: "Handlanger"
  entities/goon/aliases@000000: ["Schläger"]
  entities/mob/name@97f67d: "Meute"
