language: de
translation:
  rules/edgerunner.constraints/title@9b90ab: "So wirken Einschränkungen"
  rules/edgerunner.constraints/text@9f995f: |-
    Eine Einschränkung bindet den Effekt an eine Lage, die sich nach den Regeln erkennen lässt. Überall sonst ruht das Upgrade. Dafür senkt jede den Stress um {constraint_discount}.

    Es geht auch ohne, aber dann wird dein Upgrade kümmerlich oder frisst dich bei lebendigem Leib.
  rules/edgerunner.constraints/keywords@67535d: ["Liste der Einschränkungen", "Geltung", "Nachlass", "Grenze", "Stress senken"]
  rules/edgerunner.constraints/questions@c366fd: ["Wie mache ich ein Upgrade billiger?", "Wie senke ich den Stress eines Upgrades?", "Wie viel zieht jede Einschränkung ab?", "Muss ich Einschränkungen nehmen?", "Mein Upgrade ist zu teuer: Was kann ich tun?", "Was passiert außerhalb meiner Einschränkung?"]
  rules/edgerunner.action/title@b92151: "Eine Aktion"
  rules/edgerunner.action/text@9273c7: "Nenne eine Szenenaktion oder eine Konfliktaktion. Bei keiner anderen hilft das Upgrade."
  rules/edgerunner.action/brief@332211: "Wirkt bei einer Art von Szenen- oder Konfliktaktion."
  rules/edgerunner.action/keywords@b48378: ["bei Angriff", "bei Verteidigung", "Aktionsart"]
  rules/edgerunner.action/questions@77b6b7: ["Kann ich ein Upgrade auf Angriffe beschränken?", "Kann es nur wirken, wenn ich mich verteidige?"]
  rules/edgerunner.opposing-skill/title@3561d9: "Eine Gegenfertigkeit"
  rules/edgerunner.opposing-skill/text@59f3c2: "Nenne eine Fertigkeit. Das Upgrade erwacht nur, wenn die Gegenseite sie nutzt: Eine Haut, die gegen {skill.firearms} schützt, hält kein Messer auf."
  rules/edgerunner.opposing-skill/brief@3cec0f: "Wirkt nur, wenn der Gegner eine bestimmte Fertigkeit nutzt."
  rules/edgerunner.opposing-skill/keywords@c51019: ["versus", "vs", "gegen"]
  rules/edgerunner.opposing-skill/questions@defbf8: ["Kann es nur gegen Schusswaffen wirken?", "Wie baue ich eine Panzerung gegen eine Angriffsart?"]
  rules/edgerunner.opposing-in-conflict/title@954d6e: "Die Gegenfertigkeit im Konflikt"
  rules/edgerunner.opposing-in-conflict/text@ea351e: "Wirst du angegriffen, ist die Gegenfertigkeit die des Angreifers. Greifst du an, ist es die, mit der sich dein Ziel verteidigt."
  rules/edgerunner.opposing-in-conflict/keywords@3cc3d8: ["versus", "gegen", "ohne Gegenwurf"]
  rules/edgerunner.opposing-in-conflict/questions@6097b6: ["Welche Fertigkeit steht mir im Kampf entgegen?", "Was gilt als Gegenfertigkeit, wenn ich angreife?"]
  rules/edgerunner.stress-track/title@3b61f6: "Eine Stressleiste"
  rules/edgerunner.stress-track/text@b574d5: "Nenne eine der Leisten. Das Upgrade wirkt nur bei Aktionen, die sie betreffen."
  rules/edgerunner.stress-track/brief@7ba014: "Wirkt nur bei Aktionen, die eine bestimmte Stressleiste betreffen."
  rules/edgerunner.stress-track/keywords@277c38: ["nur Coolness", "nur Ruf", "nur Menschlichkeit"]
  rules/edgerunner.stress-track/questions@31411a: ["Kann ich ein Upgrade auf eine Leiste beschränken?", "Kann es nur auf Coolness wirken?"]
  rules/edgerunner.effective-range/title@bbad06: "Feste Reichweite"
  rules/edgerunner.effective-range/text@244c88: "Nenne eine Reichweite. Ein näheres Ziel ist ebenso unerreichbar wie ein ferneres."
  rules/edgerunner.effective-range/brief@785d03: "Wirkt auf genau eine Entfernung in Zonen, nicht näher und nicht weiter."
  rules/edgerunner.effective-range/keywords@606bf3: ["Zonen", "Entfernung"]
  rules/edgerunner.effective-range/questions@d26d7a: ["Kann es nur auf große Entfernung wirken?", "Wirkt mein Zielfernrohr aus der Nähe?", "Wirkt Reichweite 3 auch auf Reichweite 2?"]
  rules/edgerunner.target/title@91d078: "Begrenzte Ziele"
  rules/edgerunner.target/text@672e09: "Wähle: Es wirkt nur bei Aktionen, die auf dich selbst zielen, oder nur bei solchen, die auf andere zielen."
  rules/edgerunner.target/brief@331445: "Wirkt nur auf den Charakter selbst oder nur auf andere."
  rules/edgerunner.target/keywords@7587ed: ["nur selbst", "nur andere", "Ziel"]
  rules/edgerunner.target/questions@6d68bd: ["Kann es nur auf mich selbst wirken?", "Kann es nur auf andere Leute wirken?"]
  rules/edgerunner.stress-level/title@b89c51: "Stresspegel"
  rules/edgerunner.stress-level/text@56d4fc: |-
    Nenne eine Leiste und den Zustand, in dem sie sein muss:

    - **Stressfrei:** Keines ihrer Kästchen ist angekreuzt.
    - **Überlastet:** Sie hat ein Kreuz über ihrer aktuellen Schwelle.
  rules/edgerunner.stress-level/brief@70889c: "Wirkt nur, solange eine Leiste leer ist, oder nur, solange sie über ihre Schwelle hinaus angekreuzt ist."
  rules/edgerunner.stress-level/keywords@03fdad: ["stressfrei", "überlastet", "ruhig", "verzweifelt"]
  rules/edgerunner.stress-level/questions@e5d874: ["Kann es nur wirken, wenn ich verletzt bin?", "Kann es nur wirken, solange ich ruhig bin?", "Was bedeutet überlastet?"]
  rules/edgerunner.constraint-timing/title@5d6b0b: "Reichweite und Pegel prüfen"
  rules/edgerunner.constraint-timing/text@6b2468: |-
    Die Reichweite muss genau stimmen. Für den Stresspegel zählt die Leiste, wie sie vor dem Treffer dieses Wurfs aussah, und die Schwelle ohne Upgrades, die selbst an einen Stresspegel gebunden sind.

    Für den Treffer deines eigenen Upgrades gelten die Umstände seines Wurfs. Ein Feld, das gegen {skill.firearms} wirkt, kann also den Stress eines Wurfs gegen {skill.firearms} abfangen.
  rules/edgerunner.constraint-timing/keywords@71bdbf: ["Zeitpunkt", "genaue Reichweite"]
  rules/edgerunner.constraint-timing/questions@199dac: ["Gilt die Reichweite genau oder als Höchstwert?", "Prüfe ich meinen Stress vor oder nach dem Treffer?"]
  rules/edgerunner.external/title@069047: "Fremdwirkung"
  rules/edgerunner.external/text@1ee5c6: |-
    Den Nutzen hat ein anderer Charakter, sofern einverstanden ist, wer ihn spielt. Der Stress bleibt bei dir.

    Du kannst auch auf das zielen, was andere Akteure statt Fertigkeiten haben: die Kompetenz einer Fraktion, die Funktion einer Maschine oder eine Kategorie von Handlangern und Fußvolk.
  rules/edgerunner.external/brief@dc0c41: "Hilft einem anderen Charakter, der das will. Den Stress nimmt weiter der Besitzer."
  rules/edgerunner.external/keywords@28cd3b: ["für Verbündete", "anderen helfen", "Unterstützung", "Zustimmung"]
  rules/edgerunner.external/questions@cbfbe2: ["Kann mein Upgrade jemand anderem helfen?", "Wer nimmt den Stress, wenn ich einem Freund helfe?", "Kann ich mein Auto oder meine Fraktion verstärken?", "Kann ich meinen Bonus einem Mitspieler geben?", "Darf mein Verbündeter den Bonus ablehnen?"]
  rules/edgerunner.delayed/title@66cd24: "Verzögerte Wirkung"
  rules/edgerunner.delayed/text@db6e3a: |-
    Das Upgrade braucht eine Weile, bis es greift.

    - **Deine Szenenaktion** rückt auf der Zeitleiste einen Schritt nach oben.
    - **Deine Konfliktaktion** hat erst etwas davon, wenn du sie fortsetzt.
    - **Gegen einen Gegner** wirkt es nur, wenn er seine Aktion fortsetzt oder, außerhalb eines Konflikts, keine Erfolgsstufen für Tempo ausgibt.
  rules/edgerunner.delayed/brief@0731b3: "Dauert auf der Zeitleiste einen Schritt länger oder wirkt im Konflikt erst bei einer Fortsetzung."
  rules/edgerunner.delayed/keywords@8eaa29: ["langsam", "aufwärmen", "fortsetzen", "später"]
  rules/edgerunner.delayed/questions@f5670f: ["Kann ein Upgrade Anlaufzeit brauchen?", "Was bedeutet verzögert?", "Wie wirkt ein langsames Upgrade im Kampf?"]
  rules/edgerunner.delayed-charge/title@2838e7: "Wann Verzögertes kassiert"
  rules/edgerunner.delayed-charge/text@cd4aad: "Im Konflikt trifft dich ein verzögertes Upgrade einmal, bei der ersten Fortsetzung, mit den Würfeln des ursprünglichen Wurfs. Keine andere Fortsetzung bringt je Stress durch Upgrades."
  rules/edgerunner.delayed-charge/keywords@0f604c: ["langsam", "erste Fortsetzung"]
  rules/edgerunner.delayed-charge/questions@a1a6e3: ["Wann nehme ich den Stress eines verzögerten Upgrades?", "Trifft mich ein langsames Upgrade jede Runde?"]
  rules/edgerunner.one-of-each/title@957220: "Von jeder Art eine"
  rules/edgerunner.one-of-each/text@baf0b5: "Ein Upgrade nimmt jede Art von Einschränkung einmal, mit genau einer Wahl. Für *gegen {skill.charm} oder {skill.deception}* baust du zwei Upgrades."
  rules/edgerunner.one-of-each/keywords@3954d8: ["doppelt", "zweimal", "entweder oder"]
  rules/edgerunner.one-of-each/questions@4be364: ["Darf ich dieselbe Einschränkung zweimal nehmen?", "Kann es gegen zwei verschiedene Fertigkeiten wirken?"]
  rules/edgerunner.not-constraints/title@9d8e73: "Was keinen Nachlass bringt"
  rules/edgerunner.not-constraints/text@d8b5d8: |-
    - Eine Grenze, die es nur in der Geschichte gibt, etwa *bei Regen*.
    - Die Wahl der Leiste, die für einen Bonus auf {track.humanity} zahlt. Sie gehört zum Effekt.
    - Die Angabe, wem eine Fremdwirkung hilft. Es bleibt eine einzige Einschränkung.
  rules/edgerunner.not-constraints/keywords@edd205: ["nachts", "erzählerische Grenze", "Farbe", "keine Einschränkung"]
  rules/edgerunner.not-constraints/questions@bb4bb2: ["Zählt nur nachts als Einschränkung?", "Machen erzählerische Grenzen es billiger?", "Darf ich eine eigene Einschränkung erfinden?", "Ist einmal am Tag eine Einschränkung?", "Gibt es Nachlass, wenn es nur bei Regen oder unter Wasser wirkt?"]
  rules/edgerunner.empty-constraint/title@c12fa9: "Einschränkungen müssen wehtun"
  rules/edgerunner.empty-constraint/text@8cc528: |-
    Du darfst keine Einschränkung nehmen, die nichts ausschließt oder nie erfüllt sein kann. Verboten sind damit:

    - Leiste oder Ziel bei einem Bonus auf eine Leiste;
    - ein Ziel bei einem Effekt, der Konsequenzen verändert;
    - eine Szenenaktion bei einer Zusatzaktion;
    - Fremdwirkung bei einem befehligten Akteur;
    - *Fortsetzung* als die eine Aktion.
  rules/edgerunner.empty-constraint/keywords@604526: ["verboten", "unmöglich", "überflüssig", "sinnlos"]
  rules/edgerunner.empty-constraint/questions@45852d: ["Welche Einschränkungen sind nicht erlaubt?", "Darf ich eine Einschränkung nehmen, die nie eine Rolle spielt?"]
