language: de
translation:
  rules/verge.example/title@c555dd: "Eine ganze Szene"
  rules/verge.example/text@442261: "Juno schuldet Halcyon Mutual mehr, als sie je zahlen kann. Ihre Szene wird mit den Zahlen dieses Tischs gespielt."
  rules/verge.example/keywords@d07427: ["Spielbeispiel", "Beispielszene", "Durchlauf", "Anleitung"]
  rules/verge.example/questions@f0a34d: ["Gibt es ein Spielbeispiel?", "Kann ich einen Beispielzug sehen?", "Wie sieht ein Zug aus?"]
