language: de
translation:
  words/edgerunner.clears.scene@fd7a36: "am Ende dieser Szene"
  words/edgerunner.clears.scene-scene@8fa3b7: "nach der nächsten Szene"
  words/edgerunner.clears.session@a874c8: "am Ende dieser Sitzung"
  words/edgerunner.clears.refresh@4fb1fe: "bei der nächsten Auffrischung"
  words/edgerunner.clears.refresh-session@1bffc6: "nach der nächsten vollen Sitzung"
  words/edgerunner.clears.after@7b09aa: "nach {periods}"
  words/edgerunner.clears.one-scene@858ab3: "dem Ende einer Szene"
  words/edgerunner.clears.one-session@a32011: "dem Ende einer Sitzung"
  words/edgerunner.clears.one-refresh@8a9c9a: "einer Auffrischung"
