# The starter deck. Between them, these use every effect and every constraint.
upgrades:
  - aspect: Pawnshop eyes, one previous owner
    effect: +2 to Firearms at range 2
    category: Bionics
    flavor: They still linger on a woman you have never met.

  - aspect: Bailiff’s knuckles
    effect: +2 to Close combat when attacking
    category: Bionics
    flavor: Tungsten, with the court’s seal in mirror writing.

  - aspect: Knees rated for a fourth-floor exit
    effect: +3 to Athletics when moving
    category: Bionics
    flavor: The fifth floor voids the warranty.

  - aspect: A spine that swings first
    effect: extra Close combat action when attacking, at range 0
    category: Bionics
    flavor: You hear about your fights at the same time as everyone else.

  - aspect: Ribs from a riot van
    effect: new moderate consequence vs. Close combat
    category: Bionics
    flavor: In cold weather they tick like an engine.

  - aspect: Third arm, kept under the coat
    effect: extra Mechanics action
    category: Bionics
    flavor: It fixes things while you sleep. Some of them were not broken.

  - aspect: Cuttlefish skin, poor at lying
    effect: +3 to Stealth if no Cool stress
    category: Biotech
    flavor: Perfect camouflage, until you blush in plaid.

  - aspect: Axolotl marrow
    effect: severe heals faster
    category: Biotech
    flavor: Last time, the finger grew back twice.

  - aspect: Spare heart, still in its wrapper
    effect: new severe consequence vs. Firearms
    category: Biotech
    flavor: It beats once an hour, to keep in practice.

  - aspect: A bloodhound’s nose for fear
    effect: +2 to Empathy vs. Deception
    category: Biotech
    flavor: Lies smell of pennies. So do most weddings.

  - aspect: Glands that say trust me
    effect: +3 to Charm at range 0, on others
    category: Biotech
    flavor: You will never know who would have liked you anyway.

  - aspect: Ten million tiny seamstresses
    effect: moderate heals faster
    category: Nanotech
    flavor: They sign their work. The scars are monogrammed.

  - aspect: Breath that picks locks
    effect: +4 to Electronics at range 0, delayed
    category: Nanotech
    flavor: Fog the keypad, count to sixty, try not to inhale.

  - aspect: Bruise-eating tattoo
    effect: +1 to the mild consequence
    category: Nanotech
    flavor: The carp gets fatter after every fight.

  - aspect: A kiss of field surgeons
    effect: +3 to Medical on others, at range 0
    category: Nanotech
    flavor: The swarm lives under your tongue. Ask first, if they are awake.

  - aspect: Bred for a colony that never launched
    effect: +2 to Survival
    category: DNA
    flavor: Every room on Earth is too warm and too heavy.

  - aspect: The founder’s jaw, under licence
    effect: use Intimidation instead of Leadership
    category: DNA
    flavor: Staff stand when you enter. Royalties are due monthly.

  - aspect: Cornered-rat gene
    effect: +4 to Athletics if Cool is overstressed
    category: DNA
    flavor: Your parents ticked the box because it was free.

  - aspect: Homing pigeon in the family tree
    effect: +1 to Piloting
    category: DNA
    flavor: You always know the way home. It was demolished.

  - aspect: Nine years on the complaints desk
    effect: +2 to the Cool track
    category: Training
    flavor: Nobody can say anything to you for the first time.

  - aspect: Rally navigator’s patter
    effect: +2 to Driving for allies
    category: Training
    flavor: Left four, tightens, police, don’t cut.

  - aspect: Debating champion of Cell Block D
    effect: use Streetwise instead of Business, in a contest
    category: Training
    flavor: A merger is just two gangs and one yard.

  - aspect: I have read the whole contract
    effect: +3 to Research in an assessment, delayed
    category: Training
    flavor: Including the part that is only visible under heat.

  - aspect: A lullaby where the panic was
    effect: mild heals faster, Cool track only
    category: Conditioning
    flavor: You hum it at funerals and cannot stop.

  - aspect: Mother’s voice, on a loop
    effect: +2 Humanity, stress goes to Cool
    category: Conditioning
    flavor: She is very proud of you. She says so every ninety seconds.

  - aspect: A locked room in my head
    effect: new 3-shift consequence, Cool track only
    category: Conditioning
    flavor: Put anything you like in there. Ignore the knocking.

  - aspect: I believe my own cover story
    effect: +3 to Deception when defending, vs. Empathy
    category: Conditioning
    flavor: You miss the sister they made up for you.

  - aspect: Borrowed seconds, two under the tongue
    effect: extra Hacking action if no Humanity stress
    category: Pharmaceuticals
    flavor: You get the seconds back later, all at once, at night.

  - aspect: Pain, deferred at interest
    effect: +2 to the moderate consequence
    category: Pharmaceuticals
    flavor: The clinic sends a statement every quarter.

  - aspect: Yesterday, in a nasal spray
    effect: {type: custom, text: "Replay any scene you witnessed, in full detail", base_stress: 2}
    constraints: [delayed]
    category: Pharmaceuticals
    flavor: It does not let you skip the parts with you in them.

  - aspect: Grandfather’s crop drone, rearmed
    effect: control a goon
    category: Equipment
    flavor: It still slows down over cabbages.

  - aspect: Umbrella woven from dead satellites
    effect: +3 to Electronics when defending, on self
    category: Equipment
    flavor: Under it you are dry, and nowhere.

  - aspect: My lawyer lives in my molar
    effect: control an extra
    category: Social
    flavor: Bite twice for counsel. She bills by the chew.

  - aspect: Every courier in town owes me lunch
    effect: control a mob of level 3, delayed
    category: Social
    flavor: They will be there. They have two drops to make first.

  - aspect: Majority share in a small religion
    effect: control a faction, Reputation track only
    category: Social
    flavor: Forty thousand believers, and a board meeting on Thursday.

  - aspect: Too rich to be embarrassed
    effect: use Assets instead of Charm, Reputation track only
    category: Social
    flavor: The apology was delivered by an orchestra.
