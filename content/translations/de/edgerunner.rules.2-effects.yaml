language: de
translation:
  rules/edgerunner.effect/title@e98b5b: "Bonus und Grundstress"
  rules/edgerunner.effect/text@a9d8a9: "Ein Effekt ändert genau eine Sache an dem, was du kannst. Die meisten haben eine Größe, den **Bonus**, der einen Wurf oder eine andere Zahl erhöht. Alle haben einen **Grundstress**: Von ihm gehen die Kosten jeder Nutzung aus."
  rules/edgerunner.effect/keywords@4888e7: ["Liste der Effekte", "Bonus", "Grundstress"]
  rules/edgerunner.effect/questions@9507bc: ["Was ist Grundstress?", "Was kann ein Upgrade bewirken?"]
  rules/edgerunner.boost-skill/title@7a6cfc: "Fertigkeitsbonus"
  rules/edgerunner.boost-skill/text@fd7e64: "Wähle eine Fertigkeit und gib ihr +{min_boost} bis +{max_boost}. Gier straft sich selbst: Der Bonus ist zugleich der Grundstress."
  rules/edgerunner.boost-skill/brief@bd7d9e: "Erhöht jeden Wurf auf eine Fertigkeit oder die Schwelle einer Stressleiste."
  rules/edgerunner.boost-skill/keywords@1c51cb: ["Bonus", "plus", "Fertigkeit steigern", "Maximum"]
  rules/edgerunner.boost-skill/questions@8480d1: ["Was ist der höchste Bonus?", "Wie viel Stress kostet ein Bonus auf eine Fertigkeit?", "Wie werde ich besser im Schießen?", "Darf ich +5 nehmen?", "Wie hoch kann ein Fertigkeitsbonus sein?", "Was kostet +2 auf eine Fertigkeit?"]
  rules/edgerunner.boost-track/title@b23859: "Bonus auf eine Leiste"
  rules/edgerunner.boost-track/text@76d472: "Die Fertigkeiten hinter den Stressleisten können einen Bonus erhalten wie alle anderen. Ein solches Upgrade ist bei jedem Treffer auf seine Leiste aktiv."
  rules/edgerunner.boost-track/keywords@a15988: ["Coolness", "Ruf", "Leistenbonus", "Panzerung", "aktiv"]
  rules/edgerunner.boost-track/questions@6d8688: ["Kann ich Coolness oder Ruf steigern?", "Wie bekomme ich mehr Stresskästchen?", "Wie werde ich zäher?", "Wann verursacht ein Bonus auf Coolness Stress?"]
  rules/edgerunner.boost-humanity/title@dac7c1: "Bonus auf {track.humanity}"
  rules/edgerunner.boost-humanity/text@97ea2c: "Ein Upgrade, das deine eigene {track.humanity} stützt, lädt seinen Stress woanders ab. Nenne beim Entwerfen {track.cool} oder {track.reputation}: Diese Leiste zahlt."
  rules/edgerunner.boost-humanity/brief@e9f27d: "{paying_track} zahlt. Steigerst du {track.humanity} selbst, zahlt eine andere Leiste."
  rules/edgerunner.boost-humanity/keywords@0611ff: ["zahlende Leiste", "Ausnahme", "Menschlichkeit steigern"]
  rules/edgerunner.boost-humanity/questions@05ca35: ["Kann ein Upgrade meine Menschlichkeit erhöhen?", "Wohin geht der Stress bei einem Bonus auf Menschlichkeit?", "Womit bezahle ich ein Upgrade auf Menschlichkeit?"]
  rules/edgerunner.track-details/title@1c5446: "Boni auf Leisten im Detail"
  rules/edgerunner.track-details/text@51763b: "Ein Bonus auf eine Leiste ist auch dann aktiv, wenn Aspekte und Konsequenzen den ganzen Treffer abfangen. Er ruht, solange eine Verteidigung die Schwelle ersetzt."
  rules/edgerunner.track-details/keywords@f2822e: ["ganz abgefangen", "aktiv", "Leistenbonus"]
  rules/edgerunner.track-details/questions@e046a8: ["Löst mein Leistenbonus aus, wenn ich den ganzen Treffer abfange?", "Wirkt ein Leistenbonus, während ich mich verteidige?"]
  rules/edgerunner.boost-consequence/title@06ce3a: "Größere Konsequenz"
  rules/edgerunner.boost-consequence/text@30dd18: "Eines deiner Konsequenzfelder fängt mehr Erfolgsstufen ab, bis zu {max_slot_boost} zusätzlich. Der Bonus ist der Grundstress, und das Upgrade ist aktiv, wenn du das Feld belegst."
  rules/edgerunner.boost-consequence/brief@38a0a5: "Eines der üblichen Konsequenzfelder fängt mehr Erfolgsstufen ab."
  rules/edgerunner.boost-consequence/keywords@662e67: ["Feld", "abfangen", "Größe", "größere Konsequenz"]
  rules/edgerunner.boost-consequence/questions@b02e87: ["Kann eine Konsequenz mehr Schaden abfangen?", "Wie vergrößere ich ein Feld?"]
  rules/edgerunner.new-consequence/title@35083f: "Neues Konsequenzfeld"
  rules/edgerunner.new-consequence/text@7fac68: "Du kannst dir auch ein Feld wachsen lassen, das du nie hattest. Belegst du es, ist das Upgrade aktiv."
  rules/edgerunner.new-consequence/brief@baecc8: "Ein weiteres Konsequenzfeld, das nur im Rahmen der Einschränkungen nutzbar ist."
  rules/edgerunner.new-consequence/keywords@8cf20f: ["zusätzliche Konsequenz", "neues Feld", "weitere"]
  rules/edgerunner.new-consequence/questions@cb801a: ["Kann ich eine zusätzliche Konsequenz bekommen?", "Wie halte ich eine Wunde mehr aus?", "Kann ich ein zweites leichtes Feld haben?"]
  rules/edgerunner.new-consequence-stress/title@5a88f6: "Was ein neues Feld kostet"
  rules/edgerunner.new-consequence-stress/text@e7ffdc: "Der Grundstress eines neuen Feldes ist seine Größe, höchstens {max_new_slot}. Eine neue {slot.mild}, {slot.moderate} oder {slot.severe} Konsequenz fängt so viel ab wie sonst auch."
  rules/edgerunner.new-consequence-stress/keywords@fe37b8: ["Grundstress", "Größe", "zusätzliche Konsequenz"]
  rules/edgerunner.new-consequence-stress/questions@ecc012: ["Wie viel Stress kostet ein zusätzliches Konsequenzfeld?", "Wie groß darf ein neues Feld sein?"]
  rules/edgerunner.consequence-scope/title@dc15c8: "Wenn ein Feld nicht greift"
  rules/edgerunner.consequence-scope/text@ca71fe: "Gegen einen Treffer, den seine Einschränkungen nicht abdecken, ist ein vergrößertes Feld ganz das alte: normale Größe, kein Stress. Ein neues Feld lässt sich dann gar nicht nutzen."
  rules/edgerunner.consequence-scope/keywords@337977: ["greift nicht", "Feld", "Einschränkung"]
  rules/edgerunner.consequence-scope/questions@c2c69e: ["Kann ich mein neues Feld gegen jeden Treffer nutzen?", "Was, wenn die Einschränkung meiner Panzerung nicht zutrifft?"]
  rules/edgerunner.accelerate-recovery/title@87289b: "Schnellere Heilung"
  rules/edgerunner.accelerate-recovery/text@eca81b: "Ein Feld heilt wie das nächstkleinere. Eine {slot.severe} Konsequenz heilt dann {severe_faster}, eine {slot.moderate} {moderate_faster} und eine {slot.mild} {mild_faster}."
  rules/edgerunner.accelerate-recovery/brief@b31fb0: "Ein Konsequenzfeld heilt, als wäre es eine Nummer kleiner."
  rules/edgerunner.accelerate-recovery/keywords@835582: ["schneller heilen", "Regeneration", "Konsequenz"]
  rules/edgerunner.accelerate-recovery/questions@eebeec: ["Wie heile ich schneller?", "Kann ich Regeneration haben?", "Kann ein Upgrade Konsequenzen früher heilen?"]
  rules/edgerunner.accelerate-stress/title@afbddd: "Was schnellere Heilung kostet"
  rules/edgerunner.accelerate-stress/text@e66525: "Ihr Grundstress ist die Größe des Feldes: {mild_shifts} für die {slot.mild}, {moderate_shifts} für die {slot.moderate} und {severe_shifts} für die {slot.severe} Konsequenz."
  rules/edgerunner.accelerate-stress/keywords@2769b0: ["Grundstress", "schneller heilen"]
  rules/edgerunner.accelerate-stress/questions@863675: ["Wie viel Stress kostet schnellere Heilung?"]
  rules/edgerunner.slot-details/title@32d917: "Felder im Detail"
  rules/edgerunner.slot-details/text@11053f: "Schnellere Heilung ist aktiv, wenn du das Feld belegst. Ein vergrößertes Feld heilt im alten Tempo. Ein neues Feld, das größer ist als eine {slot.moderate} und kleiner als eine {slot.severe} Konsequenz, heilt wie eine {slot.severe}. Ein Feld zweimal zu beschleunigen bringt nichts."
  rules/edgerunner.slot-details/brief@a4ac6e: "Ein vergrößertes Feld heilt wie sonst, ein neues in Zwischengröße wie das nächstgrößere. Schnellere Heilung ist aktiv, wenn das Feld belegt wird."
  rules/edgerunner.slot-details/keywords@4b01e0: ["Heilung", "aktiv", "Zwischengröße"]
  rules/edgerunner.slot-details/questions@9fc23c: ["Kann ich dasselbe Feld zweimal beschleunigen?", "Wie schnell heilt ein neues oder vergrößertes Feld?", "Wann verursacht ein Heilungsupgrade Stress?"]
  rules/edgerunner.replace-skill/title@64eb36: "Fertigkeit ersetzen"
  rules/edgerunner.replace-skill/text@78e2cc: |-
    Würfle auf eine Fertigkeit, die du hast, wo die Regeln eine verlangen, die dir fehlt. Beide dürfen zu einer Leiste gehören. Der Grundstress ist {replace_skill_stress}, und Einschränkungen senken ihn noch weiter.

    Aktiv ist das Upgrade nur beim Ersetzen. Für ihre eigenen Aufgaben bleibt deine Fertigkeit kostenlos und uneingeschränkt.
  rules/edgerunner.replace-skill/brief@20c6ab: "Eine Fertigkeit, die der Charakter hat, springt für eine ein, die ihm fehlt."
  rules/edgerunner.replace-skill/keywords@bff8e6: ["Ersatz", "statt", "tauschen", "anstelle"]
  rules/edgerunner.replace-skill/questions@8a701f: ["Kann ich eine Fertigkeit statt einer anderen nutzen?", "Wie tausche ich Fertigkeiten?", "Was kostet es, eine Fertigkeit zu ersetzen?", "Kann ich auf Hacken statt auf Charme würfeln?"]
  rules/edgerunner.replace-details/title@8b3635: "Ersetzen im Detail"
  rules/edgerunner.replace-details/text@eeffa2: "Die ersetzte Fertigkeit darf nicht auf deinem Bogen stehen. Ist es {track.humanity}, nenne wie bei einem Bonus die Leiste, die zahlt. Die einspringende Fertigkeit bringt ihre eigenen Boni mit, für Würfe wie für Schwellen; die der ersetzten zählen nicht."
  rules/edgerunner.replace-details/brief@923561: "Ebenso, wenn du {track.humanity} ersetzt."
  rules/edgerunner.replace-details/keywords@fbc058: ["Ersatz", "zahlende Leiste"]
  rules/edgerunner.replace-details/questions@daa64b: ["Kann ich eine Fertigkeit ersetzen, die ich schon habe?", "Welche Boni zählen, wenn ich Fertigkeiten tausche?"]
  rules/edgerunner.extra-action/title@f1cf00: "Zusatzaktion"
  rules/edgerunner.extra-action/text@dfc5bc: |-
    Nenne eine Fertigkeit. In jeder Runde eines Konflikts darfst du mit ihr ein weiteres Mal handeln, direkt vor oder nach deiner normalen Aktion. In späteren Runden kann die Zusatzaktion fortsetzen, was sie begonnen hat.

    Der Grundstress ist {extra_action_stress}, aber wenn du dich zurückhältst, zahlst du nichts. Außerhalb von Konflikten ist sie nur Farbe: Deine Hände bewegen sich gern, bevor du dich entschieden hast.
  rules/edgerunner.extra-action/brief@ffd577: "Im Konflikt jede Runde eine weitere Aktion mit einer gewählten Fertigkeit."
  rules/edgerunner.extra-action/keywords@7cbc2a: ["zweite Aktion", "Tempo", "Reflexe", "zweimal handeln"]
  rules/edgerunner.extra-action/questions@646184: ["Kann ich zweimal pro Runde handeln?", "Wie bekomme ich einen zweiten Angriff?", "Was bringen Reflexbooster?", "Wie viel Stress kostet eine Zusatzaktion?", "Zahle ich für eine Zusatzaktion, die ich nicht nutze?", "Kann ich superschnell sein?"]
  rules/edgerunner.control-entity/title@189463: "Akteur befehligen"
  rules/edgerunner.control-entity/text@6b1c56: |-
    Übernimm jemanden, den sonst die Spielleitung führen würde: einen Leibwächter, einen Zwilling, eine Crew, eine ganze Firma. Der Aspekt sagt, wie ihr zueinander steht.

    Das Upgrade ist aktiv, sooft der Akteur auf dein Geheiß eine Szenenaktion ausführt, und einmal, wenn er in einen Konflikt eintritt. Der Grundstress hängt von seiner Art ab.
  rules/edgerunner.control-entity/brief@6cb8d2: "Du führst einen Helfer, eine Gang oder eine Firma anstelle der Spielleitung."
  rules/edgerunner.control-entity/keywords@08a6e9: ["Sidekick", "Scherge", "Gang", "Gefolge", "Drohne", "Firma"]
  rules/edgerunner.control-entity/questions@3cdba1: ["Kann ich einen Begleiter, ein Haustier oder eine Drohne haben?", "Wie bekomme ich Schergen?", "Kann ich eine Gang oder eine Firma führen?", "Kann ein Leibwächter ein Upgrade sein?", "Wann verursacht mein Begleiter Stress?"]
  rules/edgerunner.entity-stress/title@2d4999: "Was ein Akteur kostet"
  rules/edgerunner.entity-stress/text@ef6687: "Der Grundstress richtet sich nach der Art des Akteurs: {entity_stress}."
  rules/edgerunner.entity-stress/keywords@218e23: ["Fraktion", "Nebenfigur", "Handlanger", "Meute", "Fußvolk", "Grundstress"]
  rules/edgerunner.entity-stress/questions@1bea89: ["Wie viel Stress kostet ein Leibwächter?", "Was kostet es, eine Fraktion oder Meute zu befehligen?"]
  rules/edgerunner.custom/title@93aec1: "Eigener Effekt"
  rules/edgerunner.custom/text@5794fc: "Eure Gruppe darf weitere Effekte erfinden. Stellt jedem drei Fragen: Wirkt er jedes Mal gleich? Steht das Risiko im rechten Verhältnis zum Gewinn? Verstehen ihn alle auf dieselbe Weise?"
  rules/edgerunner.custom/brief@33d23d: "Jeder andere Effekt, auf den sich die Gruppe einigt, mit einem fairen Grundstress."
  rules/edgerunner.custom/keywords@1cdfd3: ["andere Effekte", "Eigenbau", "Hausregel", "Paket"]
  rules/edgerunner.custom/questions@17b2da: ["Darf ich einen eigenen Effekt erfinden?", "Was, wenn mein Wunsch nicht auf der Liste steht?", "Können wir einen Effekt selbst bauen?"]
