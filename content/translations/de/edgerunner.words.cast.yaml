language: de
translation:
  words/edgerunner.cast.blank@3fe987: "Leere Karten für Nebenrollen"
  words/edgerunner.cast.name@11d138: "Name"
  words/edgerunner.cast.level@2be317: "Level"
  words/edgerunner.cast.level-alt@c60004: "{kind} mit Level {level}"
  words/edgerunner.cast.stress@bef69a: "Stress"
  words/edgerunner.cast.consequence@584c5c: "Konsequenz"
  words/edgerunner.cast.played-by@91b96b: "Geführt von {player}"
  words/edgerunner.cast.upgrade@3da2be: "{aspect}: {effect} (Stress {stress})"
  words/edgerunner.cast.track-alt@fb8a1d: "{track}: Schwelle {threshold}. {count|0=Kein Kästchen ist/Kästchen {marked} ist/Die Kästchen {marked} sind} angekreuzt."
  words/edgerunner.cast.slot-alt@33d5fb: "{slot}: fängt {shifts} ab."
  words/edgerunner.cast.taken-out@e5f09e: "Ausgeschaltet"
