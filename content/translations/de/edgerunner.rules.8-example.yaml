language: de
translation:
  rules/edgerunner.example/title@c832b3: "Ein ganzer Konflikt"
  rules/edgerunner.example/text@d629a2: "Bruno und Pim aus der fertigen Crew stehen im Tresor eines Pfandhauses, mit einer gestohlenen Stimme im Glas. Ein Pfänder füllt die Tür. Gespielt wird mit den Zahlen dieses Tisches."
  rules/edgerunner.example/keywords@ce0a86: ["Spielbeispiel", "Beispielkonflikt", "Anleitung"]
  rules/edgerunner.example/questions@a0ecf5: ["Gibt es ein Spielbeispiel?", "Kann ich einen Beispielkampf sehen?"]
