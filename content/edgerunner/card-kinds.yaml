# Things to carry, which cost no stress. The rulebook has no gear list: these examples are ours.
card-kinds:
  - id: gear
    title: Gear
    game: edgerunner
    fields:
      - {name: name}
      - {name: cost, type: number, aliases: [price]}
      - name: type
        choices: [weapon, armor, medical, tool, vehicle, data]
        labels: {weapon: Weapon, armor: Armor, medical: Medical, tool: Tool, vehicle: Vehicle, data: Data}
      - name: grade
        choices: [street, corporate, military]
        labels: {street: Street grade, corporate: Corporate grade, military: Military grade}
      - {name: text}
      - {name: catch}
      - {name: uses, type: number}
      - {name: flavor}
      - {name: picture, type: picture}
    accent:
      by: type
      values: {weapon: red, armor: slate, medical: green, tool: orange, vehicle: blue, data: purple}
    icon:
      by: type
      values: {weapon: target, armor: shield, medical: cross, tool: gear, vehicle: bolt, data: chip}
      otherwise: gear
    face:
      title: "{name}"
      subtitle: "{grade}"
      badge: [Cost, "{cost}"]
      band: "{type}"
      picture: "{picture}"
      body:
        - text: "{text}"
        - property: [Catch, "{catch}"]
        - boxes: [Uses, "{uses}"]
      footer: "{flavor}"
    examples:
      - {name: Back-alley medkit, cost: 60, type: medical, grade: street, uses: 3,
         text: Treat a wound where it fell. No clinic and no questions.,
         catch: It always leaves a scar., flavor: Best before the last war.}
      - {name: Wake-up pills, cost: 25, type: medical, grade: corporate, uses: 6,
         text: "Go a night without sleep, and look rested in the morning.",
         catch: The night is only borrowed., flavor: Free in every staff canteen.}
      - {name: Printed pistol, cost: 40, type: weapon, grade: street, uses: 5,
         text: All plastic. It walks through a scanner and melts in a kettle.,
         catch: Nobody has fired a sixth shot., flavor: Still warm from the vending machine.}
      - {name: Ceramic knife, cost: 90, type: weapon, grade: military,
         text: "Cuts cable, webbing and most arguments short.",
         catch: It shatters if you drop it., flavor: Sold as a letter opener.}
      - {name: Armored raincoat, cost: 300, type: armor, grade: corporate, uses: 2,
         text: Goes rigid just before a bullet lands.,
         catch: Also before a hug., flavor: Dry clean only.}
      - {name: Nobody mask, cost: 150, type: armor, grade: street,
         text: Cameras see a different stranger in every frame.,
         catch: People see a mask., flavor: One size fits no description.}
      - {name: Polite lockpick, cost: 120, type: tool, grade: street, uses: 4,
         text: "Tells an electronic door that there is a fire, and asks it to open.",
         catch: The door tells the fire brigade., flavor: It says thank you afterwards.}
      - {name: Pigeon drone, cost: 200, type: tool, grade: corporate,
         text: Watches one street from a ledge for a day and a night.,
         catch: Hawks., flavor: The real ones have accepted it.}
      - {name: Courier bike, cost: 800, type: vehicle, grade: street,
         text: "Carries two down stairs, through markets and against the traffic.",
         catch: It has unpaid fines., flavor: The brakes were an optional extra.}
      - {name: Retired patrol car, cost: 2500, type: vehicle, grade: military,
         text: "Seats five, stops rifle fire, and still opens some city gates.",
         catch: The back doors lock from outside., flavor: The old badge shows when it rains.}
      - {name: Dead man’s passport, cost: 450, type: data, grade: corporate, uses: 3,
         text: Pass one checkpoint as a man with perfect credit.,
         catch: His widow gets an alert., flavor: He has never travelled so much.}
      - {name: Burner cyberdeck, cost: 350, type: data, grade: military, uses: 1,
         text: "Break into one system, and leave a trail that ends in a puddle of solder.",
         catch: Put it down in time., flavor: Keep away from curtains.}
