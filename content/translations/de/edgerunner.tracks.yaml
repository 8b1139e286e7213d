language: de
translation:
  tracks/cool/name@0ffec9: "Coolness"
  tracks/humanity/name@47be31: "Menschlichkeit"
  tracks/reputation/name@4a798d: "Ruf"
  tracks/reputation/aliases@bb8bf2: ["Ansehen"]
