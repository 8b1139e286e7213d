language: de
translation:
  options/edgerunner.base-threshold/title@701dd6: "Grundschwelle"
  options/edgerunner.base-threshold/text@ee898b: "Was jede Leiste aushält, bevor Fertigkeit und Boni dazukommen. Der Autor nennt in einem Kapitel 0, in einem anderen 2."
  options/edgerunner.largest-boost-only/title@292cbd: "Nur der höchste Bonus"
  options/edgerunner.largest-boost-only/text@c37b1a: "Kämen für einen Wurf, eine Schwelle oder ein Feld mehrere Boni infrage, gilt nur der höchste."
  options/edgerunner.constraint-discount/title@38b24c: "Nachlass je Einschränkung"
  options/edgerunner.constraint-discount/text@86936c: "Um so viel senkt jede Einschränkung den Stress eines Upgrades."
  options/edgerunner.fate-points/title@de271e: "Fate-Punkte"
  options/edgerunner.fate-points/text@7a06c8: "Damit beginnt jeder Charakter eine Sitzung."
  options/edgerunner.invoke-bonus/title@a90fad: "Wert eines Einsatzes"
  options/edgerunner.invoke-bonus/text@5f9681: "Was ein eingesetzter Aspekt zu einem Wurf addiert oder von einem Treffer abzieht."
  options/edgerunner.track-boxes/title@e62c1e: "Kästchen je Leiste"
  options/edgerunner.track-boxes/text@e904f6: "So viele Kästchen druckt der Bogen je Leiste, damit auch Kreuze über einer gesunkenen Schwelle Platz haben."
