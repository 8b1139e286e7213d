language: de
translation:
  slots/mild/name@998187: "leichte"
  slots/mild/aliases@897d3a: ["leicht", "leichten", "leichter", "leichtes"]
  slots/mild/recovery/text@8fa3b7: "nach der nächsten Szene"
  slots/mild/faster/text@b71e92: "am Ende der Szene"
  slots/moderate/name@2d035b: "mittlere"
  slots/moderate/aliases@f45348: ["mittel", "mittleren", "mittlerer", "mittleres", "mittelschwere", "mittelschweren", "moderate", "moderaten"]
  slots/moderate/recovery/text@4fb1fe: "bei der nächsten Auffrischung"
  slots/severe/name@3f5ed9: "schwere"
  slots/severe/aliases@1a44f0: ["schwer", "schweren", "schwerer", "schweres"]
  slots/severe/recovery/text@1bffc6: "nach einer vollen Sitzung"
