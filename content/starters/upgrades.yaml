# Edgerunner upgrades. Replace these with your own, then:
#   neonpress check THIS-FILE               finds every mistake
#   neonpress cards THIS-FILE -o cards.pdf  prints the cards
# Put "quotes" round any text that has a colon or a # in it, or starts with a sign such as ! or *.
upgrades:
  # An upgrade needs an aspect and an effect. Say the effect as you would at the table;
  # try a wording with: neonpress price "+3 to Empathy vs. Deception"
  - aspect: Lie-sniffing cochlea
    effect: +3 to Empathy vs. Deception

  # Everything else is optional.
  - aspect: Borrowed reflexes
    effect: +2 to Athletics
    constraints:
      - when defending
    owner: Mara
    category: Bionics
    flavor: They flinch at things that you never saw.
    copies: 2
    # picture: reflexes.jpg   (a PNG, JPEG, WebP, HEIC or AVIF in this file's folder)

  # An effect or a constraint can also be given as a type with its parameters.
  - aspect: Subdermal weave
    effect: {type: new-consequence, slot: severe}
    constraints:
      - {type: opposing-skill, skill: Firearms}
