language: de
translation:
  glossary/edgerunner.term.aspect/title@2fc663: "Aspekt"
  glossary/edgerunner.term.aspect/text@19e2df: "Eine treffende Aussage über einen Charakter, die sich einsetzen oder reizen lässt. Jedes Upgrade ist ein Aspekt."
  glossary/edgerunner.term.aspect/keywords@e44026: ["Beschreibung"]
  glossary/edgerunner.term.base-stress/title@ce44d0: "Grundstress"
  glossary/edgerunner.term.base-stress/text@d512f4: "Was ein Effekt ohne Einschränkungen kostet."
  glossary/edgerunner.term.base-stress/keywords@2694fc: ["Kosten"]
  glossary/edgerunner.term.boost/title@a5086c: "Bonus"
  glossary/edgerunner.term.boost/text@87b056: "Die Zahl, die ein Effekt zu einem Wurf, einer Schwelle oder einem Feld addiert."
  glossary/edgerunner.term.boost/keywords@987f7a: ["Boost"]
  glossary/edgerunner.term.compel/title@5fcce2: "Reizen"
  glossary/edgerunner.term.compel/text@39cfe4: "Jemandem einen Fate-Punkt bieten, damit ein Aspekt ihn die Aktion kostet."
  glossary/edgerunner.term.compel/keywords@e335e4: ["Komplikation"]
  glossary/edgerunner.term.concede/title@e9ae6b: "Aufgeben"
  glossary/edgerunner.term.concede/text@d05ea6: "Ein eigenes Ende anbieten, bevor du ausgeschaltet wirst."
  glossary/edgerunner.term.concede/keywords@fe8d81: ["kapitulieren"]
  glossary/edgerunner.term.consequence/title@c4c38b: "Konsequenz"
  glossary/edgerunner.term.consequence/text@e40e08: "Ein bleibender Schaden, den du in ein Feld einträgst, um einen Treffer zu verkleinern."
  glossary/edgerunner.term.consequence/keywords@0e2067: ["Feld"]
  glossary/edgerunner.term.constraint/title@178d22: "Einschränkung"
  glossary/edgerunner.term.constraint/text@ed2854: "Begrenzt, wann ein Effekt wirkt, und senkt dafür den Stress."
  glossary/edgerunner.term.constraint/keywords@96e860: ["Grenze"]
  glossary/edgerunner.term.effect/title@cc94c4: "Effekt"
  glossary/edgerunner.term.effect/text@357dd3: "Was ein Upgrade nach den Regeln bewirkt."
  glossary/edgerunner.term.effect/keywords@8b001f: ["Vorteil"]
  glossary/edgerunner.term.entity/title@84415e: "Akteur"
  glossary/edgerunner.term.entity/text@c094fd: "Jede Person oder Gruppe, die handeln kann, vom einzelnen Handlanger bis zur Fraktion."
  glossary/edgerunner.term.entity/keywords@2b34a6: ["NSC"]
  glossary/edgerunner.term.exchange/title@4dd22f: "Runde"
  glossary/edgerunner.term.exchange/text@c7d495: "Ein Abschnitt eines Konflikts, in dem alle einmal handeln."
  glossary/edgerunner.term.exchange/keywords@eeea34: ["Austausch"]
  glossary/edgerunner.term.faction/title@b9b20c: "Fraktion"
  glossary/edgerunner.term.faction/text@91224f: "Eine Organisation, die als ein Charakter handelt."
  glossary/edgerunner.term.faction/keywords@2a5683: ["Konzern"]
  glossary/edgerunner.term.fate-point/title@897751: "Fate-Punkt"
  glossary/edgerunner.term.fate-point/text@718e6c: "Was du ausgibst, um einen Aspekt einzusetzen."
  glossary/edgerunner.term.fate-point/keywords@91ab88: ["FP"]
  glossary/edgerunner.term.free-invoke/title@73a715: "Freier Einsatz"
  glossary/edgerunner.term.free-invoke/text@2877d6: "Der Einsatz eines Aspekts ohne Fate-Punkt, verdient durch ein Manöver."
  glossary/edgerunner.term.free-invoke/keywords@89b783: ["kostenlos"]
  glossary/edgerunner.term.hit/title@9f60a1: "Treffer"
  glossary/edgerunner.term.hit/text@d67569: "Erfolgsstufen an Schaden auf dem Weg zu einer Leiste."
  glossary/edgerunner.term.hit/keywords@c8546c: ["Schaden"]
  glossary/edgerunner.term.humanity/title@772200: "{paying_track}"
  glossary/edgerunner.term.humanity/text@0c4093: "Die Stressleiste, die für Upgrades zahlt, und die zugehörige Fertigkeit."
  glossary/edgerunner.term.humanity/keywords@e3f8a6: ["Leiste"]
  glossary/edgerunner.term.in-use/title@55894c: "Aktiv"
  glossary/edgerunner.term.in-use/text@a75a92: "So heißt ein Upgrade, wenn sein Effekt gerade zählt. Dann verursacht es Stress."
  glossary/edgerunner.term.in-use/keywords@f00265: ["auslösen", "Auslöser"]
  glossary/edgerunner.term.invoke/title@9967cd: "Einsetzen"
  glossary/edgerunner.term.invoke/text@9f70d6: "Einen Fate-Punkt für einen Aspekt ausgeben, um einen Wurf zu verbessern oder einen Treffer zu verkleinern."
  glossary/edgerunner.term.invoke/keywords@0b1886: ["neu würfeln"]
  glossary/edgerunner.term.maneuver/title@4b12ad: "Manöver"
  glossary/edgerunner.term.maneuver/text@43add4: "Eine Aktion, die einen Aspekt ins Spiel bringt."
  glossary/edgerunner.term.maneuver/keywords@8e21a1: ["Vorteil"]
  glossary/edgerunner.term.overstressed/title@86875d: "Überlastet"
  glossary/edgerunner.term.overstressed/text@673fd0: "So heißt eine Leiste mit einem Kreuz jenseits ihrer aktuellen Schwelle."
  glossary/edgerunner.term.overstressed/keywords@8947a9: ["Stresspegel"]
  glossary/edgerunner.term.refresh/title@3c9967: "Auffrischung"
  glossary/edgerunner.term.refresh/text@c9ef16: "Die Pause zu Beginn jeder Sitzung, in der {slot.moderate} Konsequenzen heilen."
  glossary/edgerunner.term.refresh/keywords@44d5d4: ["Sitzung", "Refresh"]
  glossary/edgerunner.term.shift/title@ca1441: "Erfolgsstufe"
  glossary/edgerunner.term.shift/text@911500: "Ein Punkt eines Ergebnisses, eines Treffers oder der Größe eines Feldes."
  glossary/edgerunner.term.shift/keywords@a5f324: ["Punkt", "Stufe"]
  glossary/edgerunner.term.stress/title@bef69a: "Stress"
  glossary/edgerunner.term.stress/text@33e564: "Der Grundstress eines Upgrades abzüglich seiner Einschränkungen; auch die Kreuze auf einer Leiste."
  glossary/edgerunner.term.stress/keywords@14d38e: ["Stresswert"]
  glossary/edgerunner.term.taken-out/title@e5f09e: "Ausgeschaltet"
  glossary/edgerunner.term.taken-out/text@761c1e: "Besiegt durch einen Treffer, der über deiner Schwelle landet."
  glossary/edgerunner.term.taken-out/keywords@456c59: ["besiegt"]
  glossary/edgerunner.term.threshold/title@8ba835: "Schwelle"
  glossary/edgerunner.term.threshold/text@911a0e: "Das höchste Kästchen, das ein Treffer erreichen darf, ohne dich auszuschalten."
  glossary/edgerunner.term.threshold/keywords@96e860: ["Grenze"]
  glossary/edgerunner.term.upgrade/title@db4d86: "Upgrade"
  glossary/edgerunner.term.upgrade/text@62fbff: "Ein Aspekt mit einem Effekt und vielleicht mit Einschränkungen."
  glossary/edgerunner.term.upgrade/keywords@d6e46f: ["Cyberware"]
  glossary/edgerunner.term.zone/title@d96f39: "Zone"
  glossary/edgerunner.term.zone/text@57de08: "Die Einheit der Reichweite."
  glossary/edgerunner.term.zone/keywords@929a81: ["Entfernung"]
