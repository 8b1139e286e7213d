language: de
translation:
  actions/challenge/name@098951: "Herausforderung"
  actions/challenge/aliases@b5a7e0: ["Herausforderungen"]
  actions/contest/name@a95cb5: "Wettstreit"
  actions/contest/aliases@855f57: ["Wettstreiten"]
  actions/assessment/name@523d70: "Einschätzung"
  actions/assessment/aliases@1a291d: ["Einschaetzung", "Einschätzungen", "Einschätzen"]
  actions/move/name@3e3778: "Bewegung"
  actions/move/aliases@021443: ["Bewegungen", "Bewegen"]
  actions/attack/name@c02d3b: "Angriff"
  actions/attack/aliases@1d873e: ["Angriffe", "Angriffen", "Angreifen", "angreife", "angreifst"]
  actions/defend/name@8556ae: "Verteidigung"
  actions/defend/aliases@0ed5b4: ["Verteidigen", "Abwehr", "verteidige", "verteidigst"]
  actions/maneuver/name@3d70fb: "Manöver"
  actions/maneuver/aliases@d3cd1f: ["Manoever", "Manövern"]
  actions/recover/name@88f14d: "Erholung"
  actions/recover/aliases@2d549a: ["Erholen"]
  actions/resist/name@0c9599: "Widerstand"
  actions/resist/aliases@e10fdf: ["Widerstehen"]
  actions/continue/name@e32adf: "Fortsetzung"
  actions/continue/aliases@d74a3d: ["Fortsetzen"]
