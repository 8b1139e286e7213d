language: de
translation:
  rules/edgerunner.upgrade/title@9f40b8: "Was ein Upgrade ist"
  rules/edgerunner.upgrade/text@fb2e09: |-
    In der Zukunft von Edgerunner kauft man einen besseren Körper oder ein besseres Hirn wie alles andere auch. Geld ist der kleinere Teil des Preises. Den Rest zahlst du mit {paying_track}, bei jeder Nutzung ein wenig.

    Jedes Upgrade hat einen **Aspekt**, der sagt, was es ist, und einen **Effekt**, der sagt, was es tut. Dazu können **Einschränkungen** kommen: Sie sagen, wann.
  rules/edgerunner.upgrade/keywords@ca8542: ["Cyberware", "Implantat", "Augmentierung", "Stunt", "Einführung"]
  rules/edgerunner.upgrade/questions@58570b: ["Wie funktioniert Cyberware?", "Woraus besteht ein Upgrade?", "Kosten Upgrades Geld?", "Warum kosten Implantate Menschlichkeit?", "Was schreibe ich für ein Upgrade auf?"]
  rules/edgerunner.aspect/title@39984d: "Der Aspekt"
  rules/edgerunner.aspect/text@58fb99: |-
    Die Beschreibung des Upgrades ist ein vollwertiger Charakteraspekt. Er lässt sich einsetzen und reizen, und du darfst ihn bei einer Auffrischung umschreiben oder wenn du ausgeschaltet wirst. Gib ihm Farbe und mehr als einen Nutzen: *Gepfändete Augen eines Scharfschützen* schlägt *Sieht gut*.

    Einschränkungen binden nie den Aspekt. Sie begrenzen den Effekt und sonst nichts.
  rules/edgerunner.aspect/keywords@802d40: ["Beschreibung", "Name", "einsetzen", "reizen"]
  rules/edgerunner.aspect/questions@0fdd10: ["Kann mein Upgrade gereizt werden?", "Wie benenne ich ein Upgrade?", "Darf ich die Beschreibung meines Upgrades ändern?", "Gelten Einschränkungen auch für den Aspekt?"]
  rules/edgerunner.guises/title@8d243f: "Nicht nur Chrom"
  rules/edgerunner.guises/text@2a73fa: |-
    Ein Upgrade kann all das sein, oder etwas, worauf noch niemand gekommen ist:

    - **Bionik:** Mechanik und Elektronik unter der Haut.
    - **Biotech:** gezüchtetes Fleisch, verpflanzt oder an Ort und Stelle gewachsen.
    - **Nanotech:** Maschinen, die deine Zellen von innen tunen.
    - **DNA:** der Bauplan des Körpers, neu geschrieben.
    - **Training oder Konditionierung:** ein Geist, der gelernt hat, seine Grenzen zu übergehen.
    - **Pharma:** Chemie, die dir für eine Weile einen Vorsprung leiht.
    - **Ausrüstung:** ein außergewöhnliches Werkzeug.
    - **Soziales:** Rang, Einfluss oder die richtigen Freunde.
  rules/edgerunner.guises/keywords@60da2f: ["Bionik", "Biotech", "Nanotech", "DNA", "Pharma", "Soziales", "Ausrüstung", "Kategorie"]
  rules/edgerunner.guises/questions@e200c2: ["Muss ein Upgrade ein Implantat sein?", "Können Drogen, Ausrüstung oder Training ein Upgrade sein?", "Welche Arten von Upgrades gibt es?", "Kann gesellschaftlicher Status ein Upgrade sein?", "Brauche ich eine Operation, oder reicht Ausrüstung?"]
  rules/edgerunner.what-counts/title@78b946: "Was zählt"
  rules/edgerunner.what-counts/text@5b25f3: "Ein Upgrade muss dir einen klaren Vorteil bringen, auf den Verlass ist. Ein Leuchttattoo, eine Ersatzniere und ein Sitz im Mieterbeirat gehören einfach zu deinem Leben."
  rules/edgerunner.what-counts/keywords@27357c: ["Vorteil", "zählt", "alltäglich"]
  rules/edgerunner.what-counts/questions@0b7af2: ["Zählt ein kosmetisches Implantat als Upgrade?", "Ist eine einfache Prothese ein Upgrade?", "Ist ein leuchtendes Tattoo ein Upgrade?"]
  rules/edgerunner.effects-first/title@4b7595: "Erst der Effekt"
  rules/edgerunner.effects-first/text@dbf9fd: "Frag nicht, was verpflanzte Geckohaut nach den Regeln wert wäre. Entscheide, wie viel besser du klettern willst, und erfinde dann die Hardware, die es erklärt."
  rules/edgerunner.effects-first/brief@dcf47f: "Entscheide erst, was es tut, und dann, was es ist."
  rules/edgerunner.effects-first/keywords@fb47f7: ["Wirkung vor Ursache", "entwerfen", "bauen"]
  rules/edgerunner.effects-first/questions@441bbb: ["Welchen Bonus soll mein Implantat geben?", "Wähle ich zuerst die Beschreibung oder die Regelwirkung?"]
  rules/edgerunner.design/title@aee8e4: "Marke Eigenbau"
  rules/edgerunner.design/text@dce413: "In dieser Welt ist alles Maßarbeit, also entwirfst du deine Upgrades zusammen mit deinem Charakter. Ihre Zahl ist nicht begrenzt. Die einzige Grenze ist, wie viel Stress du zu überleben glaubst."
  rules/edgerunner.design/keywords@f3e676: ["wie viele", "Grenze", "Charaktererschaffung", "eigene"]
  rules/edgerunner.design/questions@23b818: ["Wie viele Upgrades darf ich haben?", "Gibt es eine Einkaufsliste?", "Wie baue ich mein eigenes Upgrade?", "Gibt es eine Höchstzahl an Implantaten?", "Mit wie viel Chrom darf ich anfangen?"]
