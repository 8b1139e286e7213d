language: de
translation:
  rules/verge.example/title@c555dd: "Eine ganze Szene"
  rules/verge.example/text@442261: "Juno schuldet Halcyon Mutual mehr, als sie je zahlen kann. Ihre Szene wird mit den Zahlen dieses Tischs gespielt."
  rules/verge.example/keywords@d07427: ["Spielbeispiel", "Beispielszene", "Durchlauf", "Anleitung"]
  rules/verge.example/questions@f0a34d: ["Gibt es ein Spielbeispiel?", "Kann ich einen Beispielzug sehen?", "Wie sieht ein Zug aus?"]
  rules/verge.load-example/title@acc904: "Load und Link am Stück"
  rules/verge.load-example/text@04d8fb: "Ada, Bo und ihre SL sitzen in dieser Reihenfolge und spielen mit den Zahlen dieses Tischs. Zu dritt ist es dünn, aber es passt auf eine Seite."
  rules/verge.load-example/keywords@3647c1: ["Beispiel für Load", "Beispielauktion", "Beispielaufbau", "Durchlauf", "Anleitung"]
  rules/verge.load-example/questions@dc85d6: ["Gibt es ein Beispiel für Load?", "Kann ich eine Beispielauktion sehen?", "Gibt es ein Beispiel für den Weltenbau?"]
