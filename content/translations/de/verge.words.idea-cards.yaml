language: de
translation:
  words/verge.idea-cards.title@2cd7ec: "Ideenkarten"
  words/verge.idea-cards.key@8a7e56: "Keine Idee? Zieh eine Karte"
  words/verge.idea-cards.key-pile@5e741c: "So geht es"
  words/verge.idea-cards.key-note@91b727: "Sortiert die Karten nach ihren Rückseiten in Stapel. Zieh in Load vom Stapel des Schritts, nimm oder verbieg eine Idee und leg die Karte darunter."
