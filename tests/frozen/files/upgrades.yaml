format: 1
upgrades:
  - aspect: No
    effect: +3 to Empathy vs. Deception
  - aspect: "Łucja’s reflexes: borrowed"
    effect: {type: boost-skill, skill: Athletics, boost: 2}
    constraints:
      - when defending
      - {type: opposing-skill, skill: Firearms}
    copies: 2
    owner: Mara
    category: Bionics
    flavor: 2077-01-01
  - {aspect: 010, effect: "+2 Humanity, stress goes to Cool"}
  - {aspect: Thick skin, effect: +1 to the moderate consequence}
  - {aspect: Weave, effect: new severe consequence vs. Firearms}
  - {aspect: Nanites, effect: severe heals faster}
  - {aspect: Ice, effect: "use Cool instead of Humanity, stress goes to Reputation"}
  - {aspect: Smile, effect: use Charm instead of Composition, constraints: [for allies]}
  - {aspect: Third arm, effect: extra Close combat action, constraints: [if no Cool stress]}
  - {aspect: Swarm, effect: control a mob of level 3, constraints: [delayed]}
  - {aspect: Scope, effect: +4 Firearms, constraints: [at range 2, Cool track only]}
  - {aspect: Medkit, effect: +3 Charm on others}
  - {aspect: Smoke eyes, effect: 'custom "See through smoke", base stress 2'}
