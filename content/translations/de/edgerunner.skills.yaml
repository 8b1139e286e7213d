language: de
translation:
  skills/assets/name@7d78b8: "Vermögen"
  skills/assets/aliases@af5a5c: ["Vermoegen", "Ressourcen"]
  skills/athletics/name@c07698: "Athletik"
  skills/biotech/name@99ea2e: "Biotech"
  skills/biotech/aliases@a52e82: ["Biotechnik"]
  skills/business/name@a50c6e: "Geschäftssinn"
  skills/business/aliases@fd8e90: ["Geschaeftssinn", "Geschäfte"]
  skills/charm/name@fcadee: "Charme"
  skills/close-combat/name@01d205: "Nahkampf"
  skills/composition/name@e3cc90: "Gestaltung"
  skills/composition/aliases@000000: ["Komposition"]
  skills/cultures/name@163f31: "Kulturen"
  skills/cultures/aliases@a99ceb: ["Kultur"]
  skills/deception/name@fd3c77: "Täuschung"
  skills/deception/aliases@7d98c5: ["Täuschen", "Taeuschung"]
  skills/driving/name@1a8adf: "Fahren"
  skills/electronics/name@5f531f: "Elektronik"
  skills/empathy/name@780136: "Empathie"
  skills/firearms/name@7650f6: "Schusswaffen"
  skills/firearms/aliases@b465b8: ["Schusswaffe", "Feuerwaffen"]
  skills/hacking/name@3b077d: "Hacken"
  skills/intimidation/name@1cb793: "Einschüchtern"
  skills/intimidation/aliases@09ca01: ["Einschüchterung", "Einschuechtern"]
  skills/leadership/name@1f9a1e: "Führung"
  skills/leadership/aliases@000000: ["Anführen", "Fuehrung"]
  skills/mechanics/name@57b3ee: "Mechanik"
  skills/medical/name@663ec6: "Medizin"
  skills/net-smarts/name@d92007: "Netzkunde"
  skills/net-smarts/aliases@2068c0: ["Netzwissen"]
  skills/performance/name@4b1956: "Darbietung"
  skills/performance/aliases@e30040: ["Auftreten"]
  skills/piloting/name@8d7f92: "Fliegen"
  skills/piloting/aliases@1e5f52: ["Pilotieren"]
  skills/programming/name@6e1d18: "Programmieren"
  skills/programming/aliases@000000: ["Programmierung"]
  skills/research/name@9d3294: "Recherche"
  skills/research/aliases@000000: ["Recherchieren"]
  skills/science/name@aa0834: "Wissenschaft"
  skills/stealth/name@5d6c04: "Heimlichkeit"
  skills/streetwise/name@523dc5: "Gassenwissen"
  skills/streetwise/aliases@633189: ["Straßenwissen"]
  skills/survival/name@13b69b: "Überleben"
  skills/survival/aliases@000000: ["Ueberleben"]
  skills/combat/name@fde6ae: "Kampf"
  skills/mental/name@357705: "Geist"
  skills/mobility/name@26424a: "Mobilität"
  skills/net/name@a7531f: "Netz"
  skills/social/name@cde4b1: "Soziales"
  skills/technology/name@3e519d: "Technik"
  skills/strategy/name@3027bb: "Strategie"
  skills/anti-air/name@746643: "Flugabwehr"
