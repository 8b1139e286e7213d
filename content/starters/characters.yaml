# Edgerunner characters. Replace this one with your party, then:
#   neonpress check THIS-FILE                finds every mistake
#   neonpress sheet THIS-FILE -o party.pdf   prints their sheets and the referee's page
#   neonpress cards THIS-FILE -o cards.pdf   prints their upgrades
# Put "quotes" round any text that has a colon or a # in it, or starts with a sign such as ! or *.
characters:
  # Only the name is needed.
  - name: Mara
    player: Ada
    aspects:
      - Owes the wrong people
      - Never forgets a voice
    # The stress tracks are rated here too, like any other skill.
    skills:
      Empathy: 4
      Research: 3
      Streetwise: 3
      Cool: 2
      Deception: 2
      Hacking: 2
      Athletics: 1
      Humanity: 1
      Reputation: 1
      Stealth: 1
    # Written as in an upgrades file: see neonpress new upgrades
    upgrades:
      - aspect: Lie-sniffing cochlea
        effect: +3 to Empathy vs. Deception
      - aspect: Borrowed reflexes
        effect: +2 to Athletics when defending
    # To carry harm over from last time, remove the # from the lines that you need.
    # stress: {humanity: [1, 3], cool: 2}
    # consequences: {mild: Ringing ears}
    # fate_points: 2
    # A sheet also takes a role, notes, and a picture that lies beside this file.
    # role: Fixer
    # notes: Keeps a room above the noodle bar.
    # secret: Only "neonpress sheet --gm" prints this.
    # picture: mara.jpg
  # The supporting cast print as cards. To try them, remove the # from these lines.
  # - {name: Dr Okonkwo, kind: extra, aspects: [Asks no questions], skills: {Medical: 3, Biotech: 2, Science: 2, Business: 1, Empathy: 1, Streetwise: 1, Cool: 2}}
  # - {name: Door guard, kind: goon, copies: 3, aspects: [Paid by the hour], skills: {Combat: 3, Mobility: 2, Social: 1}}
  # - {name: Dock rats, kind: mob, level: 3, aspects: [Brave in numbers], skills: {Combat: 2}}
  # - {name: Halcyon Freight, kind: faction, aspects: [Owns the harbour], traits: {disposition: -2, focus: -1, influence: 3}, skills: {Strategy: 3, Logistics: 2}}
