language: de
translation:
  synonyms/edgerunner.upgrade/term@66741a: "Upgrade"
  synonyms/edgerunner.upgrade/words@c0c82d: ["Implantat", "Cyberware", "Chrom", "Augmentierung", "Modifikation", "Verbesserung", "Bioware", "Prothese"]
  synonyms/edgerunner.constraint/term@4a8ef2: "Einschränkung"
  synonyms/edgerunner.constraint/words@070c4b: ["Grenze", "Begrenzung", "Beschränkung", "Bedingung", "Nachteil", "Nachlass", "Rabatt", "einschränken"]
  synonyms/edgerunner.boost/term@642768: "Bonus"
  synonyms/edgerunner.boost/words@c95737: ["Boni", "Boost", "Buff", "plus", "erhöhen", "steigern", "verbessern"]
  synonyms/edgerunner.hit/term@d22641: "Treffer"
  synonyms/edgerunner.hit/words@395eac: ["Schaden", "verletzt", "wehtun"]
  synonyms/edgerunner.stress/term@12f3ac: "Stress"
  synonyms/edgerunner.stress/words@bfda21: ["Kosten", "kostet", "Preis", "teuer", "Belastung"]
  synonyms/edgerunner.consequence/term@584c5c: "Konsequenz"
  synonyms/edgerunner.consequence/words@6eea76: ["Wunde", "Verletzung", "Zustand", "Narbe"]
  synonyms/edgerunner.clear/term@b1f106: "heilen"
  synonyms/edgerunner.clear/words@0e96b3: ["weggehen", "verschwinden", "zurücksetzen", "erholen", "radieren", "leeren", "loswerden", "abklingen"]
  synonyms/edgerunner.recovery/term@4393c9: "Heilung"
  synonyms/edgerunner.recovery/words@7bee64: ["heilen", "Regeneration", "Genesung"]
  synonyms/edgerunner.absorb/term@2cc11e: "abfangen"
  synonyms/edgerunner.absorb/words@11b7b2: ["absorbieren", "verringern", "senken", "schlucken", "wegstecken", "vermeiden", "verkleinern"]
  synonyms/edgerunner.taken-out/term@14723d: "ausgeschaltet"
  synonyms/edgerunner.taken-out/words@25b075: ["k. o.", "sterben", "tot", "besiegt", "bewusstlos", "Cyberpsychose", "durchdrehen", "kampfunfähig"]
  synonyms/edgerunner.threshold/term@7a2a96: "Schwelle"
  synonyms/edgerunner.threshold/words@ccf3f4: ["Obergrenze", "Maximum", "Kapazität", "Gesundheit", "Lebenspunkte", "Trefferpunkte"]
  synonyms/edgerunner.mark/term@74f271: "ankreuzen"
  synonyms/edgerunner.mark/words@0eaea2: ["Kreuz", "markieren", "abhaken", "abstreichen", "eintragen"]
  synonyms/edgerunner.entity/term@284468: "Akteur"
  synonyms/edgerunner.entity/words@4770ef: ["Scherge", "NSC", "Haustier", "Drohne", "Sidekick", "Gefolge", "Begleiter", "Gang", "Leibwächter", "Crew", "Roboter", "Konzern"]
  synonyms/edgerunner.mob/term@97f67d: "Meute"
  synonyms/edgerunner.mob/words@24a728: ["Mob", "Menge", "Horde", "Schwarm", "Fußvolk"]
  synonyms/edgerunner.fate-point/term@d47481: "Fate-Punkt"
  synonyms/edgerunner.fate-point/words@c49ae7: ["FP", "Fatepunkt", "Schicksalspunkt", "Heldenpunkt", "Gummipunkt", "Benny"]
  synonyms/edgerunner.invoke/term@3562fb: "einsetzen"
  synonyms/edgerunner.invoke/words@e7b5d0: ["Einsatz", "ausgeben", "neu würfeln", "Wurf wiederholen"]
  synonyms/edgerunner.conflict/term@7a9daf: "Konflikt"
  synonyms/edgerunner.conflict/words@6194ee: ["Kampf", "Gefecht", "Schlacht", "Schießerei"]
  synonyms/edgerunner.exchange/term@3bb079: "Runde"
  synonyms/edgerunner.exchange/words@64445c: ["Austausch", "Zug", "Kampfrunde"]
  synonyms/edgerunner.extra-action/term@c014f8: "Zusatzaktion"
  synonyms/edgerunner.extra-action/words@861540: ["zweite Aktion", "zweimal handeln", "zwei Aktionen", "weitere Aktion", "zweimal angreifen", "zweiter Angriff"]
  synonyms/edgerunner.replace/term@9d2445: "ersetzen"
  synonyms/edgerunner.replace/words@ccc42f: ["tauschen", "statt", "anstelle", "wechseln", "einspringen"]
  synonyms/edgerunner.external/term@52a1b8: "Fremdwirkung"
  synonyms/edgerunner.external/words@5d182f: ["Mitspieler", "Freund", "Verbündete", "jemand anderes", "Kumpel", "Gruppe", "teilen"]
  synonyms/edgerunner.opponent/term@322aff: "Gegner"
  synonyms/edgerunner.opponent/words@085fe7: ["Feind", "Angreifer", "NSC", "Gegenseite", "Bösewicht"]
  synonyms/edgerunner.range/term@875a49: "Reichweite"
  synonyms/edgerunner.range/words@8f0400: ["Entfernung", "Distanz", "weit", "nah", "Abstand"]
  synonyms/edgerunner.delayed/term@814a37: "verzögert"
  synonyms/edgerunner.delayed/words@bcd5ce: ["langsam", "später", "Verzögerung", "aufladen", "Anlaufzeit"]
  synonyms/edgerunner.defend/term@8556ae: "Verteidigung"
  synonyms/edgerunner.defend/words@9a8549: ["verteidigen", "blocken", "ausweichen", "parieren", "Abwehr", "Deckung"]
  synonyms/edgerunner.attack/term@c02d3b: "Angriff"
  synonyms/edgerunner.attack/words@30eb5b: ["angreifen", "schießen", "schlagen", "zustechen"]
  synonyms/edgerunner.kill/term@295669: "töten"
  synonyms/edgerunner.kill/words@74dae6: ["Mord", "ermorden", "umbringen", "hinrichten"]
  synonyms/edgerunner.several/term@2852d4: "mehrere"
  synonyms/edgerunner.several/words@d1f40f: ["zwei", "beide", "stapeln", "kombinieren", "zusammen"]
  synonyms/edgerunner.referee/term@0fb342: "Spielleitung"
  synonyms/edgerunner.referee/words@9e2573: ["SL", "Spielleiter", "Spielleiterin", "Meister"]
  synonyms/edgerunner.dice/term@0ee254: "Würfel"
  synonyms/edgerunner.dice/words@ccb64e: ["würfeln", "4dF", "4WF", "Fudge"]
  synonyms/edgerunner.ladder/term@bdbc25: "Leiter"
  synonyms/edgerunner.ladder/words@49d3bc: ["Adjektiv", "Skala", "Rang"]
  synonyms/edgerunner.skill/term@3de477: "Fertigkeit"
  synonyms/edgerunner.skill/words@f36407: ["Fähigkeit", "Skill", "Talent", "Attribut"]
  synonyms/edgerunner.custom/term@84169b: "eigener"
  synonyms/edgerunner.custom/words@e2cb2e: ["Eigenbau", "erfinden", "ausdenken", "Hausregel"]
  synonyms/edgerunner.humanity/term@47be31: "Menschlichkeit"
  synonyms/edgerunner.humanity/words@1da500: ["Seele", "Essenz", "Verstand", "Mensch"]
  synonyms/edgerunner.reputation/term@4a798d: "Ruf"
  synonyms/edgerunner.reputation/words@98b653: ["Reputation", "Ansehen", "Ruhm"]
  synonyms/edgerunner.session/term@44d5d4: "Sitzung"
  synonyms/edgerunner.session/words@084018: ["Spielabend", "Session", "Woche"]
  synonyms/edgerunner.box/term@a9483a: "Kästchen"
  synonyms/edgerunner.box/words@0ff60e: ["Leiste", "Stressleiste", "Kasten"]
  synonyms/edgerunner.maneuver/term@3d70fb: "Manöver"
  synonyms/edgerunner.maneuver/words@b918b7: ["Manoever", "Vorteil erschaffen"]
  synonyms/edgerunner.concede/term@5497f7: "aufgeben"
  synonyms/edgerunner.concede/words@fb005b: ["kapitulieren", "ergeben", "Kapitulation"]
