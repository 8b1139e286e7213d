language: de
translation:
  rules/verge.turns/title@df586c: "Züge und Szenen"
  rules/verge.turns/text@2d2d71: |-
    Wer die letzte Komplikation gezeichnet hat, beginnt; dann geht es reihum. In deinem Zug bist du der **Fokusspieler** und bekommst eine Szene, die sich um deine Figur dreht. Andere können darin auftreten, als ihre eigenen Figuren oder in Rollen, die ihnen die SL gibt.

    Eine Szene dauert nur Minuten. Die SL hält das Tempo hoch und sagt, wann Schluss ist, ob auf dem Höhepunkt oder mit einem Cliffhanger.
  rules/verge.turns/brief@f9ae5b: "Wer die letzte Komplikation zeichnet, beginnt in Run."
  rules/verge.turns/keywords@0c1f5a: ["Fokusspieler", "Rampenlicht", "Szene", "wer beginnt", "Zugreihenfolge"]
  rules/verge.turns/questions@148fc6: ["Wer fängt an, wenn das eigentliche Spiel losgeht?", "Wer ist dran?", "Wie lange dauert eine Szene?", "Darf ich in einer fremden Szene mitspielen?", "Wer beendet eine Szene?", "Was machen die anderen während meiner Szene?", "Wer bekommt die erste Szene?", "Was ist der Fokusspieler?"]
  rules/verge.gm-turn/title@d0a408: "Der Zug der SL"
  rules/verge.gm-turn/text@64af48: "Auch die SL kommt reihum an den Zug. Sie spielt ihn durch einen Knoten, damit die Welt eigene Züge macht."
  rules/verge.gm-turn/brief@2e2a2a: "Auch die SL kommt an den Zug, damit die Welt eigene Züge macht."
  rules/verge.gm-turn/keywords@e882a3: ["Spielleitung", "Schurke", "NSC"]
  rules/verge.gm-turn/questions@2bbd30: ["Kommt die SL auch dran?", "Bekommt die SL eine eigene Szene?", "Kann die SL gegen die Spieler vorgehen?", "Setzt sich die SL auch Ziele?"]
  rules/verge.gm-tokens/title@beb51e: "Kasse und Pool der SL"
  rules/verge.gm-tokens/text@0ad557: "Da sie keine Figur gekauft hat, ginge die SL reich in die Run-Phase. Stattdessen beginnt sie mit so vielen Chips wie der ärmste Spieler und verdient dann wie alle anderen. Sie handelt durch jeden Knoten, den kein Spieler kontrolliert, und würfelt, als wäre er ihre Figur."
  rules/verge.gm-tokens/brief@b776d6: "Die SL beginnt Run mit so vielen Chips wie der ärmste Spieler und handelt durch jeden Knoten, den kein Spieler kontrolliert."
  rules/verge.gm-tokens/keywords@7f6f68: ["Spielleitung", "Startkapital"]
  rules/verge.gm-tokens/questions@e08897: ["Mit wie vielen Chips beginnt die SL?", "Verdient die SL Chips?", "Womit würfelt die SL in ihrem Zug?", "Hat die SL unbegrenzt Chips?"]
  rules/verge.income/title@4c6328: "Kassieren"
  rules/verge.income/text@86b5da: "Nimm dir zu Beginn deines Zugs {income|0=keine Chips/# Chip/# Chips} aus der Bank."
  rules/verge.income/brief@702a5f: "{income|0=Es gibt kein Einkommen./Es gibt # Chip pro Zug./Es gibt # Chips pro Zug.}"
  rules/verge.income/keywords@0b44f2: ["Einkommen", "Chips verdienen", "Gehalt", "pro Zug"]
  rules/verge.income/questions@4aa95a: ["Wie bekomme ich mehr Chips?", "Wie viele Chips bekomme ich pro Zug?", "Was, wenn mir das Geld ausgeht?", "Ich bin pleite: Wann gibt es neue Chips?", "Kriege ich am Anfang meines Zugs Chips?"]
  rules/verge.stage/title@5e0f53: "Die Bühne bereiten"
  rules/verge.stage/text@023ded: "Leg mit der SL fest, wo die Szene spielt und ungefähr, warum du dort bist. Wähl den Drehort nach der Stimmung. Juno könnte in einem Büro um Aufschub bitten, oder auf der Nachtfähre, während die Revisorin zwischen ihr und dem einzigen Rettungsboot steht."
  rules/verge.stage/brief@1f53a9: "**Bereite die Bühne.**"
  rules/verge.stage/keywords@93ee7c: ["Schauplatz", "Rahmen", "Szenenaufbau", "Ort"]
  rules/verge.stage/questions@f798f6: ["Wer bestimmt, wo die Szene spielt?", "Wie beginne ich meine Szene?"]
  rules/verge.camera/title@a6b51d: "Die Kamera"
  rules/verge.camera/text@c23ddd: |-
    Eröffne jede Szene mit einer Einstellung. Wo steht die Kamera, was ist im Bild, und was tut deine Figur darin? Dann führ weiter Regie: *nah auf ihre Hände; Schnitt zur Tür; zurückfahren, bis wir die Menge sehen.*

    Diese Kamera nimmt auch Gerüche, Kälte, Grauen und geheime Gedanken auf, und sie kann Comicbilder zeichnen. Nutze sie immer, wenn die Runde nicht mehr vor Augen hat, worum gewürfelt wird.
  rules/verge.camera/brief@f2d90a: "Was sieht die Kamera?"
  rules/verge.camera/keywords@b3b362: ["beschreiben", "Film", "Einstellung", "Nahaufnahme", "Regie", "Fiktion"]
  rules/verge.camera/questions@8c47d4: ["Wie beschreibe ich eine Szene?", "Warum reden wir wie beim Film?"]
  rules/verge.role-play/title@68adde: "Ausspielen"
  rules/verge.role-play/text@de3d01: "Erst kommt die Geschichte, dann kommen die Würfel, jedes Mal. Verstell die Stimme, sag „Ich sage ihm …“ oder „Juno sagt ihm …“: All das ist Rollenspiel. Will eure Gruppe einen einheitlichen Stil, sprecht ihn ab."
  rules/verge.role-play/brief@486dee: "**Spiele**, bis du weißt, was du willst."
  rules/verge.role-play/keywords@cbbeb7: ["Rollenspiel", "schauspielern", "Ich-Form", "dritte Person"]
  rules/verge.role-play/questions@206a99: ["Muss ich in der Rolle sprechen?", "Rede ich in der ersten oder dritten Person?", "Wird erst gewürfelt oder erst gespielt?"]
  rules/verge.scene-goal/title@9c0041: "Ein Szenenziel ansagen"
  rules/verge.scene-goal/text@1b7a6c: |-
    Früher oder später merkst du, was du von der Szene willst. Sag es so, wie deine Figur es wollen würde, ohne von Knoten zu reden. Die SL übersetzt es in Änderungen am Netz.

    Findet sie keine, denk größer. *Die Inkassodrohnen abhängen* ändert nichts auf dem Bogen. *Halcyon Mutual vergessen lassen, dass irgendwer dort Schulden hat* dagegen schon.
  rules/verge.scene-goal/brief@2ab8d5: "Es muss das Netz verändern."
  rules/verge.scene-goal/keywords@28c207: ["Ziel", "Einsatz", "Absicht", "zu klein"]
  rules/verge.scene-goal/questions@db6965: ["Wie sage ich, was ich erreichen will?", "Was ist ein gutes Ziel?", "Ist mein Ziel zu klein?", "Wie sage ich an, was ich vorhabe?", "Wer übersetzt mein Ziel in Änderungen auf der Karte?"]
  rules/verge.effects/title@2f0099: "Was ein Ziel bewirken kann"
  rules/verge.effects/text@30b4e7: "Jedes Ziel läuft auf einen oder mehrere **Effekte** hinaus: die Kontrolle über einen Knoten übernehmen, einen Knoten oder eine Kante stärken oder schwächen, einen Knoten erschaffen, eine Kante erschaffen oder einen Knoten zerstören. Die meisten wirken nur auf das, was du schon kontrollierst."
  rules/verge.effects/brief@ed97d6: "Die SL übersetzt es in Effekte."
  rules/verge.effects/keywords@56a00b: ["sechs Effekte", "Aktionen", "Spielzüge", "Netz verändern"]
  rules/verge.effects/questions@59194a: ["Was kann ich in meinem Zug machen?", "Wie kann ich die Karte verändern?", "Welche Möglichkeiten habe ich in einer Szene?"]
  rules/verge.control/title@b783e0: "{goal_control}"
  rules/verge.control/text@b02fc7: "Wer einen Knoten kontrolliert, darf ihn verändern, auf ihm aufbauen und seine Hilfe nutzen. Leg einen Chip darauf, um zu zeigen, dass er dir gehört. Was keinen Chip trägt, gehört der SL. Um die Kontrolle wird immer gewürfelt."
  rules/verge.control/brief@22d6ab: "Du **kontrollierst** deine Figur und übernommene Knoten (leg je einen Chip darauf). Der Rest gehört der SL."
  rules/verge.control/keywords@481822: ["Kontrolle übernehmen", "erobern", "besitzen", "Besitzer", "Marker", "herrenlos"]
  rules/verge.control/questions@d80132: ["Wie übernehme ich einen Knoten?", "Wie nehme ich einem Mitspieler etwas weg?", "Was bringt es mir, einen Knoten zu besitzen?", "Wie zeige ich, dass ein Knoten mir gehört?", "Wem gehören die Knoten, die niemand übernommen hat?", "Wie bringe ich einen Knoten an mich?", "Kann ich die Kontrolle ohne Wurf übernehmen?", "Warum liegt ein Chip auf dem Knoten?"]
  rules/verge.control-details/title@4882e4: "Wer was kontrolliert"
  rules/verge.control-details/text@b30b96: "Ein Knoten hat immer nur einen Besitzer. Eine Kante gehört dir, wenn du eines ihrer Enden kontrollierst, egal, wohin sie zeigt. Die Figur eines Spielers kann nie übernommen werden."
  rules/verge.control-details/brief@c19a2a: "Für eine Kante genügt ein Ende."
  rules/verge.control-details/keywords@dee16f: ["Kante kontrollieren", "stehlen", "geteilt"]
  rules/verge.control-details/questions@27aa66: ["Kann ich die Figur eines Mitspielers übernehmen?", "Können sich zwei Spieler einen Knoten teilen?", "Wem gehört eine Kante?", "Kontrolliere ich einen Pfeil, wenn mir ein Ende gehört?", "Kann ich eine Spielerfigur an mich reißen?"]
  rules/verge.strengthen/title@f99799: "{goal_strengthen}"
  rules/verge.strengthen/text@39013c: "Bau einen Knoten oder eine Kante unter deiner Kontrolle aus, und die Macht wächst. Jedes **!**, das du schreibst, erhöht auch den Wert."
  rules/verge.strengthen/keywords@3d3381: ["aufwerten", "verbessern", "Plus hinzufügen", "wachsen"]
  rules/verge.strengthen/questions@554d96: ["Wie mache ich etwas mächtiger?", "Wie verbessere ich meine Figur?", "Wie bekomme ich im Spiel weitere Plus?", "Kann ich aufsteigen?", "Kann ich eine Beziehung stärker machen?", "Kann ich die Macht meines Knotens erhöhen?"]
  rules/verge.weaken/title@8e8298: "{goal_weaken}"
  rules/verge.weaken/text@62e3ad: "Setz ein oder mehrere Minus (**?**) auf einen Knoten oder eine Kante unter deiner Kontrolle, und die Macht sinkt. Wer einem Feind schaden will, muss ihn erst am Haken haben. Eine Tischoption erlaubt, auch Fremdes zu schwächen; hier ist sie {weaken_uncontrolled|on=an/off=aus}."
  rules/verge.weaken/keywords@18e0ca: ["angreifen", "Schaden", "schaden", "Minus hinzufügen"]
  rules/verge.weaken/questions@bc6b92: ["Wie schade ich einem Feind?", "Kann ich etwas beschädigen, das ich nicht kontrolliere?", "Wie senke ich die Macht eines Knotens?", "Muss mir etwas gehören, bevor ich es angreifen kann?", "Wie setze ich Fragezeichen auf etwas?"]
  rules/verge.rival-character/title@210fbb: "Die Figur eines Rivalen"
  rules/verge.rival-character/text@fe0c1f: "{weaken_uncontrolled|off=Die Figur eines anderen Spielers gehört nie dir, also kannst du sie nicht schwächen. Halte dich an ihre Verbündeten, Werkzeuge und Kanten./on=An diesem Tisch darfst du auch Fremdes schwächen, selbst die Figur eines anderen Spielers. Ihre Verbündeten, Werkzeuge und Kanten sind aber oft die leichteren Ziele.}"
  rules/verge.rival-character/brief@8c3016: "Fremde Figuren lassen sich {weaken_uncontrolled|on=/off=nicht }schwächen."
  rules/verge.rival-character/keywords@252bca: ["Mitspieler angreifen", "Spieler gegen Spieler", "PvP", "verletzen", "Rivale"]
  rules/verge.rival-character/questions@b79fa4: ["Kann ich die Figur eines Mitspielers angreifen?", "Wie schade ich einem anderen Spieler?", "Gibt es Spieler gegen Spieler?", "Kann ich der Figur eines Mitspielers ein Minus geben?"]
  rules/verge.spent-edge/title@235fa3: "Eine Kante ohne Macht"
  rules/verge.spent-edge/text@d2a042: "Eine Kante, deren Macht auf 0 oder weniger gesunken ist, bleibt auf dem Bogen. Sie bringt keine Würfel."
  rules/verge.spent-edge/keywords@d97ac8: ["Macht null", "tote Kante", "Kante entfernen", "Kante zerstören"]
  rules/verge.spent-edge/questions@539ca4: ["Was passiert mit einer Kante bei Macht null?", "Kann ich eine Beziehung löschen?", "Kommt ein toter Pfeil von der Karte?"]
  rules/verge.create-node/title@d01d2d: "{goal_create_node}"
  rules/verge.create-node/text@afdb83: "Bring etwas Neues in die Welt, samt einer Kante, die es mit einem Knoten unter deiner Kontrolle verbindet, dem Ankerknoten."
  rules/verge.create-node/keywords@dc3137: ["neuer Knoten", "erfinden", "anwerben", "hinzufügen"]
  rules/verge.create-node/questions@8c306a: ["Kann ich während des Spiels etwas Neues auf die Karte setzen?", "Wie bringe ich eine neue Person oder Sache ins Spiel?", "Darf ich mitten im Spiel einen neuen NSC oder ein Gerät erfinden?"]
  rules/verge.created-node/title@fa3787: "Wem gehört ein neuer Knoten?"
  rules/verge.created-node/text@24bffc: "Ein Knoten, den du in Run erschaffst, gehört der SL, bis ihn jemand übernimmt."
  rules/verge.created-node/brief@ff55fc: "In Run erschaffene Knoten gehören zunächst der SL."
  rules/verge.created-node/keywords@0082fc: ["neuer Knoten", "Besitzer", "Kontrolle"]
  rules/verge.created-node/questions@3db64d: ["Gehört mir ein Knoten, den ich gerade erschaffen habe?", "Wer kontrolliert etwas neu Erschaffenes?"]
  rules/verge.create-edge/title@471564: "{goal_create_edge}"
  rules/verge.create-edge/text@8c41cf: "Zeichne eine neue Beziehung zwischen Knoten, die schon auf dem Bogen stehen. Du musst beide kontrollieren."
  rules/verge.create-edge/keywords@a5970e: ["neue Kante", "verbinden", "neue Verbindung", "hinzufügen"]
  rules/verge.create-edge/questions@bd3876: ["Wie verbinde ich während des Spiels zwei Dinge?", "Kann ich eine neue Beziehung hinzufügen?", "Müssen mir für einen neuen Pfeil beide Enden gehören?"]
  rules/verge.destroy/title@ff22e6: "{goal_destroy}"
  rules/verge.destroy/text@2fe6fc: "Ein Knoten lässt sich erst auslöschen, wenn seine Macht auf null gesunken ist. So tötest du einen Schurken oder begräbst einen Glauben."
  rules/verge.destroy/keywords@01ab73: ["töten", "entfernen", "löschen", "Macht null"]
  rules/verge.destroy/questions@4a7f2d: ["Wie töte ich jemanden?", "Wie werde ich einen Knoten endgültig los?", "Kann ich etwas von der Karte entfernen?", "Wie erledige ich den Bösewicht?", "Kann ich einen Knoten zerstören, der noch Macht hat?", "Wie bringe ich einen Konzern zu Fall?"]
  rules/verge.destroy-details/title@059354: "Was mit einem Knoten untergeht"
  rules/verge.destroy-details/text@e3e6f9: "Auch ein Knoten mit Macht unter null lässt sich zerstören. Seine Kanten verschwinden mit ihm. Die Figur eines Spielers wird nur zerstört, wenn er zustimmt."
  rules/verge.destroy-details/keywords@328e32: ["töten", "Tod", "Zustimmung", "negative Macht"]
  rules/verge.destroy-details/questions@7cc1af: ["Kann meine Figur getötet werden?", "Was passiert mit den Pfeilen, wenn ein Knoten zerstört wird?", "Kann ich die Figur eines Mitspielers töten?", "Kann mich ein Mitspieler gegen meinen Willen umbringen?"]
  rules/verge.bundling/title@c0e42b: "Mehrere Effekte auf einmal"
  rules/verge.bundling/text@ed2a91: "Ein Ziel darf so viele Effekte enthalten, wie du dich traust, und jeder macht es schwerer. Die SL entscheidet, was zusammen versucht werden darf, was zusammengehört und was warten muss."
  rules/verge.bundling/keywords@9c0b7a: ["bündeln", "kombinieren", "mehrere Effekte", "Schwierigkeit"]
  rules/verge.bundling/questions@02ffcc: ["Kann ich mit einem Wurf mehrere Dinge tun?", "Kann ich einen Knoten gleichzeitig übernehmen und schwächen?"]
  rules/verge.scene-details/title@b6efc3: "Ein Ziel pro Szene"
  rules/verge.scene-details/text@f3203a: "{goals_per_scene|1=Eine Szene hat ein Ziel, ob gewonnen oder verloren/An diesem Tisch hat eine Szene bis zu # Ziele, ob gewonnen oder verloren; jedes wird entschieden, bevor du das nächste ansagst}. Die SL darf ein weiteres erlauben. Du darfst ein Ziel kostenlos fallen lassen, bis du Würfel dafür gekauft oder darauf verzichtet hast."
  rules/verge.scene-details/keywords@2af080: ["zweites Ziel", "zurückziehen", "Zugende"]
  rules/verge.scene-details/questions@6e16f3: ["Darf ich in einer Szene mehrere Ziele haben?", "Kann ich ein Ziel zurücknehmen?", "Darf ich es mir vor dem Wurf anders überlegen?"]
  rules/verge.pacing/title@c33fbe: "Zum Wurf auffordern"
  rules/verge.pacing/text@8576d2: |-
    Die SL horcht auf den Moment, in dem das Gespräch die Welt zu verändern droht, und schlägt ein Ziel vor, falls du es nicht getan hast. Steht es fest, spiel so lange weiter, bis dein Vorgehen klar ist. Wann die Würfel fallen, bestimmt sie.

    Gebt jedem ausgegebenen Chip und jedem Würfel seinen Moment im Bild, auch den Rückschlägen. Steht das Ergebnis fest, spielt das Ende aus.
  rules/verge.pacing/brief@0398ef: "**Nenne die Effekte** und lass würfeln."
  rules/verge.pacing/keywords@d11673: ["Tempo", "wann würfeln", "Tipps für die SL"]
  rules/verge.pacing/questions@fc5c80: ["Wann verlangt die SL einen Wurf?", "Wie halte ich eine Szene in Schwung?"]
  rules/verge.absent-player/title@5b24fc: "Jemand fehlt"
  rules/verge.absent-player/text@84badf: "Wer fehlt, hat keinen Zug und verdient nichts. Die Knoten bleiben in seinem Besitz, und die SL würfelt für sie."
  rules/verge.absent-player/brief@cb2131: "Kein Zug, kein Einkommen. Die Knoten bleiben, und die SL würfelt für sie."
  rules/verge.absent-player/keywords@4be6f5: ["abwesend", "verhindert", "geht früher", "kann nicht kommen", "aussetzen"]
  rules/verge.absent-player/questions@4ee404: ["Was, wenn jemand diese Woche nicht kann?", "Was passiert mit meinen Sachen, wenn ich eine Sitzung verpasse?", "Was, wenn ein Spieler früher gehen muss?", "Wer kümmert sich um die Knoten eines Spielers, der nicht da ist?", "Verdiene ich Chips, während ich weg bin?"]
  rules/verge.late-player/title@9760b9: "Jemand kommt später dazu"
  rules/verge.late-player/text@659471: "Wer in ein laufendes Spiel einsteigt, macht einen Zug des Schritts {step_tie_ins} und bekommt so viele Chips wie der ärmste Spieler. Dann kauft er zum Mindestgebot eine Person, die niemand kontrolliert, und seine Nachbarn geben dieser Figur Komplikationen."
  rules/verge.late-player/brief@46dfcd: "Ein Zug {step_tie_ins}, Chips wie der ärmste Spieler, eine freie Person zum Mindestgebot, Komplikationen."
  rules/verge.late-player/keywords@34ffce: ["neuer Spieler", "einsteigen", "Neuzugang", "Nachzügler"]
  rules/verge.late-player/questions@1bf7c1: ["Wie steigt ein neuer Spieler ein?", "Kann ein Freund mittendrin dazukommen?", "Was, wenn jemand zu spät kommt?", "Wir haben diese Woche jemand Neues: Wie kommt er an eine Figur?"]
  rules/verge.story-end/title@ecd961: "Das Ende einer Geschichte"
  rules/verge.story-end/text@ff1601: "Eine Geschichte endet, wenn sich alle am Tisch darauf einigen. Spielt eine letzte Runde, dann bekommen alle eine Schlusseinstellung."
  rules/verge.story-end/brief@1d04cd: "Wenn alle einig sind: eine letzte Runde, dann je eine Schlusseinstellung."
  rules/verge.story-end/keywords@d2febc: ["Schluss", "aufhören", "Spielende", "letzte Runde", "Epilog", "Spielsieg"]
  rules/verge.story-end/questions@8d12ad: ["Wann ist das Spiel zu Ende?", "Wie gewinnt man das Spiel?", "Wie endet die Kampagne?", "Wann hören wir auf zu spielen?"]
