upgrades:
  - {aspect: Gills, effect: kindly reroll 4 dice of Diving, constraints: [only underwater, {type: action, action: salvage}]}
  - {aspect: Pilot fish, effect: control a drone}
  - {aspect: Calm, effect: "+2 Humanity, stress goes to nerve"}
  - {aspect: Scales, effect: new slight consequence}
