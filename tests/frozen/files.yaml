# Never regenerate this file. See README.md.
characters.yaml:
  prints: &id001
    format: 1
    characters:
    - name: Mara
      player: Ada
      aspects: [Owes the wrong people]
      skills: {Empathy: 4, Cool: 2, Humanity: 1, Reputation: 1}
      upgrades:
      - {aspect: Cochlea, effect: {type: boost-skill, skill: Empathy, boost: 3}, constraints: [{type: opposing-skill,
            skill: Deception}], copies: 1, base_stress: 3, stress: 2, track: humanity, sentence: <text>, summary: <text>}
      - {aspect: Weave, effect: {type: new-consequence, slot: severe}, constraints: [{type: opposing-skill, skill: Firearms}],
        copies: 1, base_stress: 4, stress: 3, track: humanity, sentence: <text>, summary: <text>}
      stress: {cool: [1, 2], humanity: [1, 3], reputation: []}
      consequences:
      - {slot: mild, aspect: Ringing ears, waits: [scene, scene]}
      fate_points: 2
      defenses: {cool: 3}
      thresholds: {cool: 2, humanity: 1, reputation: 1}
    - {name: Juno-9, aspects: [], skills: {}, upgrades: [], stress: {cool: [], humanity: [], reputation: []}, consequences: [],
      fate_points: 5, taken_out: true, thresholds: {cool: 0, humanity: 0, reputation: 0}}
full-form-game.json:
  prints: &id002
    title: Tidewall
    description: The sea is owed money.
    options: {income: 4}
    players:
    - {name: Ada, character: Pim, tokens: 12}
    - {name: Gil, gm: true}
    nodes:
    - {name: Pim, kind: person, marks: '!!?', by: Ada, position: {x: 0.25, y: 0.5}, power: 1, value: 3}
    - {name: 'No', kind: organization, marks: '!!!', controller: Ada, note: Sells refusals., power: 3, value: 3}
    - {name: 'Dr: Who', marks: '!??', power: -1, value: 3}
    edges:
    - {from: Pim, verb: owes, to: 'No', marks: '!!', by: Gil, complication: true, power: 2, value: 2}
    - {from: 'Dr: Who', verb: runs, to: 'No', marks: '!', power: 1, value: 1}
    summary: <text>
full-form.json:
  prints: *id001
game-auction.yaml:
  prints:
    players:
    - {name: Ada, tokens: 2}
    - {name: Bo, tokens: 5}
    - {name: Gil, tokens: 3, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', by: Ada, power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', by: Bo, power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', by: Gil, power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Bo, power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', by: Gil, power: 1, value: 1}
    phase: link
    step: auction
    turn: Bo
    pending: {type: auction, character: Pim, bid: 3, bidder: Bo, waiting: [Ada]}
    summary: <text>
  goes on: {actors: [Ada], moves: {<has>: [pass]}}
game-bribe.json:
  prints:
    players:
    - {name: Ada, character: Pim, tokens: 20}
    - {name: Bo, tokens: 20, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', power: 1, value: 1}
    phase: run
    turn: Ada
    pending:
      type: conflict
      goal: {effects: [{type: control, node: Channel Null}, {type: weaken, node: Channel Null}, {type: destroy,
            node: Channel Null}], helper: {node: Old Marrow, willing: true, permission: true}}
      stage: answer
      side: player
      player: {name: Ada, pool: 8, bought: 1, dice: [1, 2, 2, 2, 2, 2, 5, 6], frequency: 2, amplified: 1}
      opponent: {name: Bo, pool: 4, dice: [1, 3, 5, 5], frequency: 5}
      bribe: {tokens: 2, effect: 3}
    summary: <text>
  goes on: {actors: [Ada], moves: {<has>: [answer-bribe]}}
game-complications.yaml:
  prints:
    players:
    - {name: Ada, character: Old Marrow, tokens: 0}
    - {name: Bo, character: Pim, tokens: 2}
    - {name: Gil, tokens: 3, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', by: Ada, power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', by: Bo, power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', by: Gil, power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Bo, power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', by: Gil, power: 1, value: 1}
    phase: link
    step: complications
    turn: Ada
    pending: {type: complications, owed: [{by: Ada, to: Bo}, {by: Bo, to: Ada}]}
    summary: <text>
  goes on: {actors: [Ada], moves: {<has>: [complicate]}}
game-conflict.yaml:
  prints:
    players:
    - {name: Ada, character: Pim, tokens: 20}
    - {name: Bo, tokens: 20, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', power: 1, value: 1}
    phase: run
    turn: Ada
    pending:
      type: conflict
      goal: {effects: [{type: control, node: Channel Null}, {type: weaken, node: Channel Null}, {type: destroy,
            node: Channel Null}], helper: {node: Old Marrow, willing: true, permission: true}}
      stage: amplify
      side: opponent
      player: {name: Ada, pool: 8, bought: 1, dice: [1, 2, 2, 2, 2, 2, 5, 6], frequency: 2, amplified: 1}
      opponent: {name: Bo, pool: 4, dice: [1, 3, 5, 5], frequency: 5}
    summary: <text>
  goes on: {actors: [Bo], moves: {<has>: [amplify, pass]}}
game-link.yaml:
  prints:
    players:
    - {name: Ada, tokens: 2}
    - {name: Bo, tokens: 5}
    - {name: Gil, tokens: 3, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', by: Ada, power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', by: Bo, power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', by: Gil, power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Bo, power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', by: Gil, power: 1, value: 1}
    phase: link
    step: auction
    turn: Bo
    summary: <text>
  goes on: {actors: [Bo], moves: {<has>: [nominate]}}
game-load.yaml:
  prints:
    players:
    - {name: Ada}
    - {name: Bo, gm: true}
    nodes:
    - {name: Memory Leasing, kind: technology, marks: '!', by: Ada, power: 1, value: 1}
    - {name: Orbital Mirrors, kind: technology, marks: '!', by: Bo, power: 1, value: 1}
    - {name: Salvage Piety, kind: ideology, marks: '!', by: Bo, power: 1, value: 1}
    edges:
    - {from: Salvage Piety, verb: forbids, to: Memory Leasing, marks: '!', by: Bo, power: 1, value: 1}
    phase: load
    step: ideologies
    round: 1
    opener: Bo
    turn: Bo
    pending: {type: load-turn, node: Salvage Piety, tied: true, edges: 1, points: 0}
    summary: <text>
  goes on: {actors: [Bo], moves: {<has>: [add-edge, mark]}}
game-objection.yaml:
  prints:
    players:
    - {name: Ada, character: Pim, tokens: 23}
    - {name: Bo, tokens: 20, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', power: 1, value: 1}
    phase: run
    turn: Ada
    pending:
      type: conflict
      goal: {effects: [{type: strengthen, node: Pim}, {type: create-node, node: Deck, kind: thing, edge: {from: Pim,
              verb: carries, to: Deck}}, {type: create-edge, edge: {from: Pim, verb: trusts, to: Old Marrow}}]}
      stage: objection
      side: opponent
      player: {name: Ada, pool: 3}
      opponent: {name: Bo, pool: 5}
      waived: [verge.create-edge]
    summary: <text>
  goes on: {actors: [Bo], moves: {<has>: [contest, pass]}}
game-run.yaml:
  prints:
    players:
    - {name: Ada, character: Pim, tokens: 23}
    - {name: Bo, tokens: 20, gm: true}
    nodes:
    - {name: Old Marrow, kind: person, marks: '!!', power: 2, value: 2}
    - {name: Pim, kind: person, marks: '!!!', power: 3, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!?', power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', power: 1, value: 1}
    phase: run
    turn: Ada
    summary: <text>
  goes on: {actors: [Ada], moves: {<has>: [declare, nominate, end-turn]}}
network.txt:
  prints:
    title: Tidewall
    players:
    - {name: Ada, character: Pim, tokens: 12}
    - {name: Bo, character: Juno-9, tokens: 9}
    - {name: Gil, gm: true}
    nodes:
    - {name: Pim, kind: person, marks: '!!?', by: Ada, power: 1, value: 3}
    - {name: Channel Null, kind: organization, marks: '!!!', controller: Ada, power: 3, value: 3}
    - {name: Juno-9, kind: person, marks: '!!', power: 2, value: 2}
    - {name: Borrowed Faces, marks: '!!?', power: 1, value: 3}
    - {name: Malcolm X, marks: '!', power: 1, value: 1}
    edges:
    - {from: Pim, verb: owes, to: Channel Null, marks: '!!', by: Bo, power: 2, value: 2}
    - {from: Juno-9, verb: hides from, to: Pim, marks: '!', complication: true, power: 1, value: 1}
    - {from: Channel Null, verb: sells, to: Borrowed Faces, marks: '!', power: 1, value: 1}
    summary: <text>
network.yaml:
  prints: *id002
pack-upgrades.yaml --pack pack.yaml:
  prints:
    format: 1
    upgrades:
    - {aspect: Gills, effect: {type: reroll, dice: 4, skill: Diving}, constraints: [{type: action, action: salvage},
        {type: underwater}], copies: 1, base_stress: 4, stress: 2, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Pilot fish, effect: {type: control-entity, entity: drone}, constraints: [], copies: 1, base_stress: 2,
      stress: 2, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Calm, effect: {type: boost-skill, skill: Humanity, boost: 2, pays: cool}, constraints: [], copies: 1,
      base_stress: 2, stress: 2, track: cool, sentence: <text>, summary: <text>}
    - {aspect: Scales, effect: {type: new-consequence, slot: mild}, constraints: [], copies: 1, base_stress: 1,
      stress: 1, track: humanity, sentence: <text>, summary: <text>}
pack.yaml:
  prints:
    format: 1
    credits:
    - id: verge
      title: Verge
      author: Adam Dray
      line: Verge is by Adam Dray.
      text: Played at our table.
    themes:
    - id: amber
      ink: '#20160a'
      muted: '#6b5c48'
      line: '#c9bfae'
      accent: '#b45309'
      accent_tint: '#fdf1e2'
      second: '#0f6b63'
      second_tint: '#e4f4f2'
      seats: ['#000000', '#0072b2', '#d55e00', '#009e73', '#cc79a7']
    chapters:
    - {id: verge.chapter.ours, title: Our table}
    rules:
    - {id: verge.last-call, chapter: verge.chapter.ours, title: Last call, text: 'Take {income:token}.', related: [
        verge.income]}
    glossary:
    - {id: verge.term.tab, title: Tab, text: What is owed.}
    options:
    - {id: verge.income, value: 4}
    ideas:
    - {name: Tide-Powered Courts, kind: technology}
    verbs:
    - {verb: moonlights for, class: dynamic, subjects: [person], objects: [organization]}
    prompts:
    - {id: verge.camera.gull, kind: camera, text: Follow a gull.}
    steps:
    - {id: technologies, title: Machines, text: Name a machine., kind: technology, light: true, rule: verge.technologies,
      source: house}
    goals:
    - {id: control, title: Seize, needs: A node., result: It is yours., opposed_by: value, price: {option: control-price,
        per: effect}, rule: verge.control, source: house}
    effects:
    - {id: reroll, title: Reroll dice, parameters: [{name: dice, type: number, minimum: 2, maximum: 4}, {name: skill,
          type: skill}], sentence: 'Reroll {dice} dice of {skill}', base_stress: dice}
    constraints:
    - {id: underwater, title: Underwater, sentence: Only underwater}
    skills:
    - {name: Diving}
    tracks:
    - {name: Cool, aliases: [nerve]}
    actions:
    - {name: salvage, scene: true}
    ladder:
    - {name: Superb, value: 5}
    slots:
    - {name: mild, shifts: 1, aliases: [slight], recovery: {text: after a scene, waits: [scene]}, faster: {text: at
          once, waits: [scene]}}
    time-track:
    - {name: an age}
    entities:
    - {name: drone, base_stress: 2}
    vocabulary:
    - {id: politeness, role: ignored, wordings: [kindly]}
upgrades.csv:
  prints: &id003
    format: 1
    upgrades:
    - {aspect: 'No', effect: {type: boost-skill, skill: Empathy, boost: 3}, constraints: [{type: opposing-skill,
          skill: Deception}], copies: 1, base_stress: 3, stress: 2, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: 'Łucja’s reflexes: borrowed', effect: {type: boost-skill, skill: Athletics, boost: 2}, constraints: [
        {type: action, action: defend}, {type: opposing-skill, skill: Firearms}], copies: 2, owner: Mara, flavor: '2077-01-01',
      category: Bionics, base_stress: 2, stress: 0, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: '010', effect: {type: boost-skill, skill: Humanity, boost: 2, pays: cool}, constraints: [], copies: 1,
      base_stress: 2, stress: 2, track: cool, sentence: <text>, summary: <text>}
upgrades.json:
  prints: *id003
upgrades.tsv:
  prints: *id003
upgrades.xlsx:
  prints: *id003
upgrades.yaml:
  prints:
    format: 1
    upgrades:
    - {aspect: 'No', effect: {type: boost-skill, skill: Empathy, boost: 3}, constraints: [{type: opposing-skill,
          skill: Deception}], copies: 1, base_stress: 3, stress: 2, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: 'Łucja’s reflexes: borrowed', effect: {type: boost-skill, skill: Athletics, boost: 2}, constraints: [
        {type: action, action: defend}, {type: opposing-skill, skill: Firearms}], copies: 2, owner: Mara, flavor: '2077-01-01',
      category: Bionics, base_stress: 2, stress: 0, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: '010', effect: {type: boost-skill, skill: Humanity, boost: 2, pays: cool}, constraints: [], copies: 1,
      base_stress: 2, stress: 2, track: cool, sentence: <text>, summary: <text>}
    - {aspect: Thick skin, effect: {type: boost-consequence, slot: moderate, boost: 1}, constraints: [], copies: 1,
      base_stress: 1, stress: 1, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Weave, effect: {type: new-consequence, slot: severe}, constraints: [{type: opposing-skill, skill: Firearms}],
      copies: 1, base_stress: 4, stress: 3, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Nanites, effect: {type: accelerate-recovery, slot: severe}, constraints: [], copies: 1, base_stress: 4,
      stress: 4, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Ice, effect: {type: replace-skill, skill: Cool, replaces: Humanity, pays: reputation}, constraints: [],
      copies: 1, base_stress: 0, stress: 0, track: reputation, sentence: <text>, summary: <text>}
    - {aspect: Smile, effect: {type: replace-skill, skill: Charm, replaces: Composition}, constraints: [{type: external}],
      copies: 1, base_stress: 0, stress: -1, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Third arm, effect: {type: extra-action, skill: Close combat}, constraints: [{type: stress-level,
          track: cool, level: no-stress}], copies: 1, base_stress: 4, stress: 3, track: humanity, sentence: <text>,
      summary: <text>}
    - {aspect: Swarm, effect: {type: control-entity, entity: mob, level: 3}, constraints: [{type: delayed}], copies: 1,
      base_stress: 3, stress: 2, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Scope, effect: {type: boost-skill, skill: Firearms, boost: 4}, constraints: [{type: stress-track,
          track: cool}, {type: range, zones: 2}], copies: 1, base_stress: 4, stress: 2, track: humanity, sentence: <text>,
      summary: <text>}
    - {aspect: Medkit, effect: {type: boost-skill, skill: Charm, boost: 3}, constraints: [{type: target, target: another}],
      copies: 1, base_stress: 3, stress: 2, track: humanity, sentence: <text>, summary: <text>}
    - {aspect: Smoke eyes, effect: {type: custom, text: See through smoke, base_stress: 2}, constraints: [], copies: 1,
      base_stress: 2, stress: 2, track: humanity, sentence: <text>, summary: <text>}
game-lost.yaml:
  goes on: {actors: [Ada], moves: [end-turn]}
  prints:
    players: [{name: Ada}, {name: Bo}, {name: Cy, absent: true, late: true}]
    lost: true
campaign.txt:
  prints: &campaign
    format: 1
    title: Tidewall
    players:
    - {name: Ada, character: Pim Okoro, tokens: 9, pen: red}
    - {name: Cy, gm: true}
    - {name: Dee, character: Vex, tokens: 6}
    nodes:
    - name: Pim Okoro
      kind: person
      marks: '!!?'
      formerly: [Pim]
      power: 1
      value: 3
    - {name: Channel Null, kind: organization, marks: '!!??', controller: Ada, power: 0, value: 4}
    - {name: Juno-9, kind: person, marks: '!!', power: 2, value: 2}
    - {name: The Undertow, kind: place, marks: '!!', power: 2, value: 2}
    - name: Vex
      kind: person
      marks: '!!'
      position: {x: 0.25, y: 0.8}
      power: 2
      value: 2
    edges:
    - {from: Pim Okoro, verb: owes, to: Channel Null, marks: '!!', power: 2, value: 2}
    - {from: Juno-9, verb: still loves, to: Pim Okoro, marks: '!', power: 1, value: 1}
    - {from: Channel Null, verb: broadcasts from, to: The Undertow, marks: '!', power: 1, value: 1}
    - {from: Vex, verb: hunts, to: Pim Okoro, marks: '!', power: 1, value: 1}
    evenings:
    - title: 12 March
      changes:
      - {type: marks, node: Channel Null, marks: '!!??', was: '!!'}
      - type: marks
        edge: {from: Pim, verb: owes, to: Channel Null}
        marks: '!!'
        was: '!'
      - {type: control, node: Channel Null, player: Ada}
      - {type: tokens, player: Ada, tokens: 9}
      - {type: next, player: Bo}
    - title: 19 March
      changes:
      - {type: destroy, node: Old Marrow}
      - {type: rename, node: Pim Okoro, was: Pim}
      - {type: new-node, node: The Undertow, marks: '!!'}
      - type: new-edge
        edge: {from: Channel Null, verb: broadcasts from, to: The Undertow}
        marks: '!'
    - title: 26 March
      changes:
      - {type: join, player: Dee}
      - {type: new-node, node: Vex, marks: '!!'}
      - {type: character, node: Vex, player: Dee}
      - type: new-edge
        edge: {from: Vex, verb: hunts, to: Pim Okoro}
        marks: '!'
      - {type: leave, player: Bo}
      - {type: tokens, player: Dee, tokens: 6}
    summary: <text>
campaign.json:
  prints: *campaign
edges.csv:
  prints:
    format: 1
    players: []
    nodes:
    - {name: Zoë, marks: '!!', power: 2, value: 2}
    - {name: Bo, marks: '!', power: 1, value: 1}
    - {name: 'Cy, hacker', marks: '!', power: 1, value: 1}
    edges:
    - {from: Zoë, verb: owes, to: Bo, marks: '!', power: 1, value: 1}
    - {from: Bo, verb: fears, to: 'Cy, hacker', marks: '!', power: 1, value: 1}
    - {from: 'Cy, hacker', verb: loves, to: Zoë, marks: '!', power: 1, value: 1}
    summary: <text>
cast.yaml:
  prints:
    characters:
    - {name: Mara, role: Fixer, notes: Owes a favour}
    - {name: Doc, kind: extra, thresholds: {cool: 5, humanity: 3}}
    - {name: Guard, kind: goon, copies: 2, stress: {stress: [1]}, thresholds: {stress: 4}}
    - {name: Rats, kind: mob, level: 3, thresholds: {stress: 3}}
pack-campaign.yaml:
  prints: {campaign: Tidewall}
pictured.yaml:
  prints: {back: art.png, upgrades: [{aspect: Eye, note: at night, picture: art.png, stress: 2}]}
pictured-cast.yaml:
  prints: {characters: [{name: Mara, picture: art.png}]}
pack-logo.yaml:
  prints: {logo: art.png}
usual-headings.csv:
  prints: {upgrades: [{aspect: Eye, copies: 2, owner: Mara, note: at night, picture: art.png, stress: 2}]}
upgrades.ods:
  prints: &workbook
    upgrades:
    - {aspect: Café eye, copies: 2, owner: Mara, note: at night, stress: 2}
    - {aspect: Jaw, copies: 1, stress: 1}
    - {aspect: Ear, copies: 3, stress: 3}
upgrades.xls:
  prints: *workbook
page-deck.yaml:
  prints:
    format: 1
    upgrades:
    - aspect: Glass eye
      effect: {type: boost-skill, skill: Empathy, boost: 3}
      constraints:
      - {type: opposing-skill, skill: Deception}
      copies: 1
      owner: Mara
      picture: <text>
      base_stress: 3
      stress: 2
      track: humanity
      sentence: <text>
      summary: <text>
    - aspect: Zoë’s smile
      effect: {type: boost-skill, skill: Charm, boost: 2}
      constraints:
      - {type: opposing-skill, skill: nobles}
      copies: 1
      owner: Mara
      base_stress: 2
      stress: 1
      track: humanity
      sentence: <text>
      summary: <text>
    - aspect: Jaw
      effect: {type: boost-skill, skill: Charm, boost: 1}
      constraints: []
      copies: 2
      note: at night
      base_stress: 1
      stress: 1
      track: humanity
      sentence: <text>
      summary: <text>
    back: <text>
game-evenings.yaml:
  prints:
    format: 1
    title: Tidewall
    players:
    - {name: Ada, character: Pim, tokens: 15}
    - {name: Bo, character: Juno, tokens: 9}
    - {name: Cy, tokens: 5, gm: true}
    nodes:
    - name: Pim
      kind: person
      marks: '!!!?'
      position: {x: 0.2, y: 0.7}
      power: 2
      value: 4
    - name: Juno
      kind: person
      marks: '!!!'
      position: {x: 0.75, y: 0.75}
      power: 3
      value: 3
    - name: 'Null'
      kind: organization
      marks: '!!'
      position: {x: 0.3, y: 0.3}
      power: 2
      value: 2
    - name: Vex
      marks: '!'
      by: Cy
      position: {x: 0.8988, y: 0.1239}
      power: 1
      value: 1
    edges:
    - {from: Pim, verb: owes, to: 'Null', marks: '!', power: 1, value: 1}
    - {from: Juno, verb: loves, to: Pim, marks: '!!', power: 2, value: 2}
    - {from: Vex, verb: hunts, to: Pim, marks: '!', by: Cy, power: 1, value: 1}
    phase: run
    turn: Ada
    pending:
      type: conflict
      goal:
        effects:
        - {type: control, node: 'Null'}
        helper:
          node: Juno
          willing: true
          permission: true
          edge: {from: Juno, verb: loves, to: Pim}
      stage: roll
      side: opponent
      player:
        name: Ada
        pool: 7
        dice: [1, 3, 3, 3, 3, 4, 4]
        frequency: 3
      opponent: {name: Cy, pool: 2}
    evenings:
    - title: 12 March
      changes:
      - {type: new-node, node: Vex, marks: '!'}
      - type: new-edge
        edge: {from: Vex, verb: hunts, to: Pim}
        marks: '!'
    - title: 19 March
      changes:
      - {type: marks, node: Juno, marks: '!!!', was: '!!'}
    summary: <text>
  goes on:
    actors: [Cy]
    moves:
      <has>: [roll]
evenings-placed.txt:
  prints:
    format: 1
    title: Tidewall
    players:
    - {name: Ada, character: Pim, tokens: 15}
    - {name: Bo, character: Juno, tokens: 9}
    - {name: Cy, tokens: 5, gm: true}
    nodes:
    - name: Pim
      kind: person
      marks: '!!!?'
      position: {x: 0.2, y: 0.7}
      power: 2
      value: 4
    - name: Juno
      kind: person
      marks: '!!!'
      position: {x: 0.75, y: 0.75}
      power: 3
      value: 3
    - name: 'Null'
      kind: organization
      marks: '!!'
      position: {x: 0.3, y: 0.3}
      power: 2
      value: 2
    - name: Vex
      marks: '!'
      by: Cy
      position: {x: 0.8988, y: 0.1239}
      power: 1
      value: 1
    edges:
    - {from: Pim, verb: owes, to: 'Null', marks: '!', power: 1, value: 1}
    - {from: Juno, verb: loves, to: Pim, marks: '!!', power: 2, value: 2}
    - {from: Vex, verb: hunts, to: Pim, marks: '!', by: Cy, power: 1, value: 1}
    next: Ada
    evenings:
    - title: 12 March
      changes:
      - {type: new-node, node: Vex, marks: '!'}
      - type: new-edge
        edge: {from: Vex, verb: hunts, to: Pim}
        marks: '!'
    - title: 19 March
      changes:
      - {type: marks, node: Juno, marks: '!!!', was: '!!'}
      - {type: next, player: Ada}
    summary: <text>
