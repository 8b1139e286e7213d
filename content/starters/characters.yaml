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
