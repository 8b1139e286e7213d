# Never regenerate this file. See README.md.
- request: GET /v1/rules?limit=1&q=who+wins+a+tie&game=verge
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, game: <text>, title: <text>, text: <text>, source: <text>, kind: <text>,
          chapter: <text>, related: {<has>: [<text>]}}]}, total: <number>, limit: <number>, offset: <number>}
- request: GET /v1/rules/verge.signal
  status: 200
  type: application/json
  reply: {id: <text>, game: <text>, title: <text>, text: <text>, source: <text>, kind: <text>, chapter: <text>,
    related: {<has>: [<text>]}}
- request: GET /v1/options?game=edgerunner
  status: 200
  type: application/json
  reply: {items: {<has>: [{game: <text>, id: <text>, name: <text>, title: <text>, text: <text>, value: <number>,
          source: <text>, minimum: <number>, maximum: <number>, rule: <text>}]}, total: <number>}
- request: POST /v1/verge/rolls
  body: {seed: 7, pool: 8}
  status: 200
  type: application/json
  reply: {dice: [1, 1, 1, 2, 3, 4, 4, 4], signal: [4, 4, 4], noise: [1, 1, 1, 2, 3], strength: 3, frequency: 4,
    earlier: [], seed: 7, summary: <text>}
- request: POST /v1/verge/rolls
  body: {seed: 7, dice: [1, 1, 2, 2, 2, 3, 4, 6], rerolls: [[2, 2, 1, 5, 6]]}
  status: 200
  type: application/json
  reply: {dice: [1, 2, 2, 2, 2, 2, 5, 6], signal: [2, 2, 2, 2, 2], noise: [1, 5, 6], strength: 5, frequency: 2,
    earlier: [[1, 1, 2, 2, 2, 3, 4, 6]], seed: 7, summary: <text>}
- request: POST /v1/verge/conflicts
  body: {seed: 7, player: {pool: 8, amplify: 1}, opponent: {pool: 6}}
  status: 200
  type: application/json
  reply: {player: {dice: [3, 4, 4, 4, 4, 4, 4, 4], signal: [4, 4, 4, 4, 4, 4, 4], noise: [3], strength: 7, frequency: 4,
      earlier: [[1, 1, 1, 2, 3, 4, 4, 4]]}, opponent: {dice: [1, 1, 1, 3, 3, 5], signal: [1, 1, 1], noise: [3, 3,
        5], strength: 3, frequency: 1, earlier: []}, winner: player, narrator: player, margin: 4, seed: 7, summary: <text>}
- request: POST /v1/verge/conflicts
  body: {seed: 7, player: {dice: '11222346', frequency: 6}, opponent: {dice: '1355'}}
  status: 200
  type: application/json
  reply: {player: {dice: [1, 1, 2, 2, 2, 3, 4, 6], signal: [6], noise: [1, 1, 2, 2, 2, 3, 4], strength: 1, frequency: 6,
      earlier: []}, opponent: {dice: [1, 3, 5, 5], signal: [5, 5], noise: [1, 3], strength: 2, frequency: 5, earlier: []},
    winner: opponent, narrator: player, margin: 1, seed: 7, summary: <text>}
- request: GET /v1/verge/odds?pool=8&against=6
  status: 200
  type: application/json
  reply:
    pool: 8
    amplify: 0
    strengths:
    - {strength: 2, fraction: 2275/7776, probability: 0.2925668724279835}
    - {strength: 3, fraction: 4585/8748, probability: 0.5241197988111569}
    - {strength: 4, fraction: 14525/93312, probability: 0.1556605795610425}
    - {strength: 5, fraction: 875/34992, probability: 0.025005715592135346}
    - {strength: 6, fraction: 175/69984, probability: 0.0025005715592135345}
    - {strength: 7, fraction: 5/34992, probability: 0.00014288980338363056}
    - {strength: 8, fraction: 1/279936, probability: 3.5722450845907635e-06}
    against: 6
    opponent_amplify: 0
    stronger: {fraction: 556407233/1088391168, probability: 0.51121990820859}
    tied: {fraction: 769135325/2176782336, probability: 0.353335890447064}
    win: {fraction: 26787288413/39182082048, probability: 0.6836616895494282}
    summary: <text>
- request: GET /v1/verge/ideas?seed=7&kind=person&count=3
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, name: <text>, kind: <text>, source: <text>, note: <text>, plural: <boolean>}]},
    total: <number>, seed: <number>, summary: <text>}
- request: GET /v1/verge/verbs?seed=7&kind=stative&from=person&to=organization&count=3
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, verb: <text>, class: <text>, subjects: {<has>: [<text>]}, objects: {<has>: [
              <text>]}, source: <text>, group: <text>, trouble: <boolean>}]}, total: <number>, seed: <number>, summary: <text>}
- request: GET /v1/verge/prompts?seed=7&kind=camera&count=1
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, kind: <text>, text: <text>, source: <text>}]}, total: <number>, seed: <number>,
    summary: <text>}
- request: GET /v1/verge/steps?limit=1
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, number: <number>, title: <text>, text: <text>, kind: <text>, light: <boolean>,
          repeated: <boolean>, rule: <text>, source: <text>}]}, total: <number>, summary: <text>}
- request: POST /v1/verge/reports
  body:
    game:
      title: Tidewall
      players:
      - {name: Ada, character: Pim, tokens: 12}
      - {name: Bo, gm: true, tokens: 12}
      nodes:
      - {name: Pim, kind: person, marks: '!!!', by: Ada}
      - {name: Old Marrow, kind: person, marks: '!!', by: Bo}
      - {name: Channel Null, kind: organization, marks: '!!!?', by: Bo}
      edges:
      - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Ada}
      - {from: Pim, verb: owes, to: Channel Null, by: Bo}
      phase: run
      turn: Ada
  status: 200
  type: application/json
  reply:
    nodes:
    - {name: Pim, kind: person, marks: '!!!', by: Ada, power: 3, value: 3}
    - {name: Old Marrow, kind: person, marks: '!!', by: Bo, power: 2, value: 2}
    - {name: Channel Null, kind: organization, marks: '!!!?', by: Bo, power: 2, value: 4}
    edges:
    - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Ada, power: 2, value: 2}
    - {from: Pim, verb: owes, to: Channel Null, marks: '!', by: Bo, power: 1, value: 1}
    cash_out:
    - {player: Ada, tokens: 5, from_nodes: 3, from_edges: 2, items: [{node: Pim, tokens: 3}, {edge: {from: Old Marrow,
            verb: protects, to: Pim}, tokens: 2}]}
    - {player: Bo, tokens: 5, from_nodes: 4, from_edges: 1, items: [{node: Old Marrow, tokens: 2}, {node: Channel
            Null, tokens: 2}, {edge: {from: Pim, verb: owes, to: Channel Null}, tokens: 1}]}
    advice: {<has>: []}
    next: {actors: [Ada], text: <text>, rule: verge.turns, moves: {<has>: [{type: declare, text: <text>}, {type: nominate,
            text: <text>, choices: [Old Marrow], maximum: 12}, {type: end-turn, text: <text>, also: [Bo]}]}}
    summary: <text>
- request: POST /v1/verge/quotes
  body:
    game:
      title: Tidewall
      players:
      - {name: Ada, character: Pim, tokens: 12}
      - {name: Bo, gm: true, tokens: 12}
      nodes:
      - {name: Pim, kind: person, marks: '!!!', by: Ada}
      - {name: Old Marrow, kind: person, marks: '!!', by: Bo}
      - {name: Channel Null, kind: organization, marks: '!!!?', by: Bo}
      edges:
      - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Ada}
      - {from: Pim, verb: owes, to: Channel Null, by: Bo}
      phase: run
      turn: Ada
    goal: {effects: [{type: control, node: Channel Null}, {type: weaken, node: Channel Null}], helper: {node: Old
          Marrow, willing: true, permission: true}}
  status: 200
  type: application/json
  reply:
    legal: true
    refusals: {<has>: []}
    player: Ada
    opponent: Bo
    pool: {dice: 7, parts: [{name: Pim, reason: <text>, dice: 3}, {name: Old Marrow, reason: <text>, dice: 2}, {
          name: Old Marrow protects Pim, reason: <text>, dice: 2}]}
    opposition: {dice: 4, parts: [{name: Channel Null, reason: <text>, dice: 4}]}
    price: 2
    full_price: 2
    unopposed_price: null
    margin: 0
    odds: {win: {fraction: 294956101/362797056, probability: 0.8130057731229219}, complete: {fraction: 294956101/362797056,
        probability: 0.8130057731229219}}
    summary: <text>
- request: POST /v1/verge/actions
  body:
    seed: 7
    game:
      title: Tidewall
      players:
      - {name: Ada, character: Pim, tokens: 12}
      - {name: Bo, gm: true, tokens: 12}
      nodes:
      - {name: Pim, kind: person, marks: '!!!', by: Ada}
      - {name: Old Marrow, kind: person, marks: '!!', by: Bo}
      - {name: Channel Null, kind: organization, marks: '!!!?', by: Bo}
      edges:
      - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Ada}
      - {from: Pim, verb: owes, to: Channel Null, by: Bo}
      phase: run
      turn: Ada
    action: {type: declare, goal: {effects: [{type: control, node: Channel Null}, {type: weaken, node: Channel Null}],
        helper: {node: Old Marrow, willing: true, permission: true}}}
  status: 200
  type: application/json
  reply:
    game:
      title: <text>
      players:
      - {name: Ada, character: Pim, tokens: 12}
      - {name: Bo, tokens: 12, gm: true}
      nodes:
      - {name: Pim, kind: person, marks: '!!!', by: Ada, power: 3, value: 3}
      - {name: Old Marrow, kind: person, marks: '!!', by: Bo, power: 2, value: 2}
      - {name: Channel Null, kind: organization, marks: '!!!?', by: Bo, power: 2, value: 4}
      edges:
      - {from: Old Marrow, verb: protects, to: Pim, marks: '!!', by: Ada, power: 2, value: 2}
      - {from: Pim, verb: owes, to: Channel Null, marks: '!', by: Bo, power: 1, value: 1}
      phase: run
      turn: Ada
      pending: {type: conflict, goal: {effects: [{type: control, node: Channel Null}, {type: weaken, node: Channel
                Null}], helper: {node: Old Marrow, willing: true, permission: true}}, stage: buy, side: player,
        player: {name: Ada, pool: 7}, opponent: {name: Bo, pool: 4}}
      summary: <text>
    events: {<has>: [{type: goal, text: <text>, rule: verge.scene-goal, player: Ada}]}
    next: {actors: [Ada], text: <text>, rule: verge.conflict-order, moves: {<has>: [{type: buy-dice, text: <text>,
            minimum: 1, maximum: 3}, {type: pass, text: <text>}, {type: withdraw, text: <text>}]}}
    seed: 7
    summary: <text>
- request: POST /v1/verge/actions
  body: {seed: 7, game: {players: [{name: Ada}, {name: Bo}, {name: Cy, gm: true}]}, action: {type: add-node, name: Memory
        Leasing}}
  status: 200
  type: application/json
  reply:
    game: {players: [{name: Ada}, {name: Bo}, {name: Cy, gm: true}], nodes: [{name: Memory Leasing, kind: technology,
          marks: '!', by: Ada, power: 1, value: 1}], edges: [], phase: load, step: technologies, round: 1, opener: Ada,
      turn: Bo, summary: <text>}
    events: {<has>: [{type: phase, text: <text>, rule: verge.load}, {type: step, text: <text>, rule: verge.technologies,
          player: Ada}, {type: node, text: <text>, rule: verge.new-nodes, player: Ada}, {type: turn, text: <text>,
          rule: verge.turn-order, player: Bo}]}
    next: {actors: [Bo], text: <text>, rule: verge.turn-order, moves: {<has>: [{type: add-node, text: <text>, choices: [
              technology]}]}}
    seed: 7
    summary: <text>
- request: POST /v1/edgerunner/prices
  body: {effect: +3 to Empathy vs. Deception}
  status: 200
  type: application/json
  reply:
    aspect: +3 to Empathy vs. Deception
    effect: {type: boost-skill, skill: Empathy, boost: 3}
    constraints:
    - {type: opposing-skill, skill: Deception}
    copies: 1
    base_stress: 3
    stress: 2
    track: humanity
    sentence: <text>
    summary: <text>
    in_use: <text>
    discounts:
    - {type: opposing-skill, sentence: <text>, discount: 1}
    hits:
    - {dice: -4, self: 0, opponent: 6}
    - {dice: -3, self: 0, opponent: 5}
    - {dice: -2, self: 0, opponent: 4}
    - {dice: -1, self: 1, opponent: 3}
    - {dice: 0, self: 2, opponent: 2}
    - {dice: 1, self: 3, opponent: 1}
    - {dice: 2, self: 4, opponent: 0}
    - {dice: 3, self: 5, opponent: 0}
    - {dice: 4, self: 6, opponent: 0}
    chance: {fraction: 22/27, probability: 0.8148148148148148}
    warnings: {<has>: []}
- request: POST /v1/edgerunner/prices
  body: {aspect: Subdermal weave, effect: {type: new-consequence, slot: severe}, constraints: [{type: opposing-skill,
        skill: Firearms}]}
  status: 200
  type: application/json
  reply:
    aspect: Subdermal weave
    effect: {type: new-consequence, slot: severe}
    constraints:
    - {type: opposing-skill, skill: Firearms}
    copies: 1
    base_stress: 4
    stress: 3
    track: humanity
    sentence: <text>
    summary: <text>
    in_use: <text>
    discounts:
    - {type: opposing-skill, sentence: <text>, discount: 1}
    hits:
    - {dice: -4, self: 0, opponent: 7}
    - {dice: -3, self: 0, opponent: 6}
    - {dice: -2, self: 1, opponent: 5}
    - {dice: -1, self: 2, opponent: 4}
    - {dice: 0, self: 3, opponent: 3}
    - {dice: 1, self: 4, opponent: 2}
    - {dice: 2, self: 5, opponent: 1}
    - {dice: 3, self: 6, opponent: 0}
    - {dice: 4, self: 7, opponent: 0}
    chance: {fraction: 76/81, probability: 0.9382716049382716}
    warnings: {<has>: []}
- request: POST /v1/edgerunner/hits
  body: {seed: 7, upgrade: {effect: +2 to Research}, roller: self, dice: 1}
  status: 200
  type: application/json
  reply: {hit: 3, track: humanity, stress: 2, roller: self, dice_total: 1, warnings: {<has>: []}, seed: 7, summary: <text>}
- request: POST /v1/edgerunner/hits
  body: {seed: 7, upgrade: Cool track +3, roller: opponent}
  status: 200
  type: application/json
  reply: {hit: 3, track: humanity, stress: 3, roller: opponent, dice: [0, -1, 0, 1], dice_total: 0, warnings: {
      <has>: []}, seed: 7, summary: <text>}
- request: POST /v1/edgerunner/dice
  body: {seed: 7, skill: 3, stress: 2}
  status: 200
  type: application/json
  reply: {dice: [0, -1, 0, 1], dice_total: 0, skill: 3, total: 3, ladder: Good, stress: 2, hit: 2, track: humanity,
    seed: 7, summary: <text>}
- request: POST /v1/edgerunner/rolls
  body: {seed: 7, character: {name: Mara, aspects: [Owes the wrong people], skills: {Research: 3, Humanity: 1},
      upgrades: [{aspect: Library in the skull, effect: +2 to Research}]}, situation: {skill: Research, action: assessment},
    dice: 1}
  status: 200
  type: application/json
  reply:
    total: 6
    ladder: Fantastic
    shifts: 6
    skill: Research
    rating: 3
    boost: 2
    dice_total: 1
    fired:
    - {aspect: Library in the skull, reason: <text>, rule: edgerunner.boost-skill, stress: 2, hit: 3, track: humanity}
    skipped: []
    hits:
    - {track: humanity, hit: 3, upgrade: Library in the skull}
    ways:
    - {invokes: 1, consequences: [], box: 1, hits: []}
    - {invokes: 0, consequences: [moderate], box: 1, hits: []}
    - {invokes: 0, consequences: [severe], box: 0, hits: []}
    pending: {hits: [{track: humanity, hit: 3, upgrade: Library in the skull}], dice: 1, situation: {skill: Research,
        action: assessment}, fired: [Library in the skull], invoked: [], stress: {}}
    risk: {unaided: {fraction: 50/81, probability: 0.6172839506172839}, at_best: {fraction: 0/1, probability: 0.0}}
    delayed: false
    character:
      name: Mara
      aspects: [Owes the wrong people]
      skills: {Research: 3, Humanity: 1}
      upgrades:
      - {aspect: Library in the skull, effect: {type: boost-skill, skill: Research, boost: 2}, constraints: [],
        copies: 1, base_stress: 2, stress: 2, track: humanity, sentence: <text>, summary: <text>}
      stress: {cool: [], humanity: [], reputation: []}
      consequences: []
      fate_points: 5
      thresholds: {cool: 0, humanity: 1, reputation: 0}
    warnings: {<has>: []}
    seed: 7
    summary: <text>
- request: POST /v1/edgerunner/actions
  body: {seed: 7, character: {name: Mara, aspects: [Owes the wrong people], skills: {Research: 3, Humanity: 1},
      upgrades: [{aspect: Library in the skull, effect: +2 to Research}]}, action: {type: absorb, track: humanity,
      hit: 3, consequences: {moderate: Forgets her sister's face}}}
  status: 200
  type: application/json
  reply:
    character:
      name: Mara
      aspects: [Owes the wrong people]
      skills: {Research: 3, Humanity: 1}
      upgrades:
      - {aspect: Library in the skull, effect: {type: boost-skill, skill: Research, boost: 2}, constraints: [],
        copies: 1, base_stress: 2, stress: 2, track: humanity, sentence: <text>, summary: <text>}
      stress: {cool: [], humanity: [1], reputation: []}
      consequences:
      - {slot: moderate, aspect: Forgets her sister's face, waits: [session, refresh]}
      fate_points: 5
      thresholds: {cool: 0, humanity: 1, reputation: 0}
    events: {<has>: [{type: hit, text: <text>, rule: edgerunner.absorb}, {type: consequence, text: <text>, rule: edgerunner.consequences},
        {type: marked, text: <text>, rule: edgerunner.marking}]}
    taken_out: false
    hits: []
    ways: []
    warnings: {<has>: []}
    seed: 7
    summary: <text>
- request: POST /v1/edgerunner/actions
  body: {seed: 7, character: {name: Mara, aspects: [Owes the wrong people], skills: {Research: 3, Humanity: 1},
      upgrades: [{aspect: Library in the skull, effect: +2 to Research}], stress: {humanity: 1}}, action: {type: pass-time,
      period: scene}}
  status: 200
  type: application/json
  reply:
    character:
      name: Mara
      aspects: [Owes the wrong people]
      skills: {Research: 3, Humanity: 1}
      upgrades:
      - {aspect: Library in the skull, effect: {type: boost-skill, skill: Research, boost: 2}, constraints: [],
        copies: 1, base_stress: 2, stress: 2, track: humanity, sentence: <text>, summary: <text>}
      stress: {cool: [], humanity: [], reputation: []}
      consequences: []
      fate_points: 5
      thresholds: {cool: 0, humanity: 1, reputation: 0}
    events: {<has>: [{type: time, text: <text>, rule: edgerunner.recovery}, {type: stress-cleared, text: <text>,
          rule: edgerunner.clearing}]}
    taken_out: false
    hits: []
    ways: []
    warnings: {<has>: []}
    seed: 7
    summary: <text>
- request: GET /v1/edgerunner/odds?stress=2
  status: 200
  type: application/json
  reply:
    stress: 2
    hits:
    - {hit: 0, fraction: 5/27, probability: 0.18518518518518517}
    - {hit: 1, fraction: 16/81, probability: 0.19753086419753085}
    - {hit: 2, fraction: 19/81, probability: 0.2345679012345679}
    - {hit: 3, fraction: 16/81, probability: 0.19753086419753085}
    - {hit: 4, fraction: 10/81, probability: 0.12345679012345678}
    - {hit: 5, fraction: 4/81, probability: 0.04938271604938271}
    - {hit: 6, fraction: 1/81, probability: 0.012345679012345678}
    chance: {fraction: 22/27, probability: 0.8148148148148148}
    summary: <text>
- request: GET /v1/edgerunner/effects?limit=2
  status: 200
  type: application/json
  reply:
    items:
      <has>:
      - id: <text>
        title: <text>
        text: <text>
        source: <text>
        rule: <text>
        example: <text>
        parameters: {<has>: [{name: <text>, type: <text>, title: <text>, question: <text>, required: <boolean>,
              choices: {<has>: [{value: <text>, label: <text>}]}}]}
        base_stress: <text>
        in_use: <text>
        forbids: {<has>: [{constraint: <text>, reason: <text>, when: <text>}]}
    total: <number>
    summary: <text>
- request: GET /v1/edgerunner/constraints?limit=2
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, title: <text>, text: <text>, source: <text>, rule: <text>, example: <text>,
          parameters: {<has>: [{name: <text>, type: <text>, title: <text>, question: <text>, required: <boolean>,
                choices: {<has>: [{value: <text>, label: <text>}]}}]}, discount: <number>}]}, total: <number>, summary: <text>}
- request: GET /v1/edgerunner/skills?limit=2
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: <text>, name: <text>, group: <text>, source: <text>}]}, total: <number>, summary: <text>}
- request: GET /v1/edgerunner/upgrades?limit=40
  status: 200
  type: application/json
  reply: {items: {<has>: [{aspect: <text>, effect: {type: <text>, skill: <text>, boost: <number>}, constraints: {
            <has>: [{type: <text>, zones: <number>}]}, copies: <number>, flavor: <text>, category: <text>, base_stress: <number>,
          stress: <number>, track: <text>, sentence: <text>, summary: <text>}]}, total: <number>, summary: <text>}
- request: GET /v1/kit
  status: 200
  type: application/json
  reply: {items: {<has>: [{file: <text>, url: <text>, game: <text>, title: <text>, copies: <text>, how: <text>,
          essential: <boolean>}]}, total: <number>, themes: {<has>: [<text>]}, credits: {<has>: [{game: <text>,
          title: <text>, line: <text>}]}}
- request: GET /v1/kit/verge-player-aid.pdf?paper=letter
  status: 200
  type: application/pdf
- request: GET /schemas/upgrades.json
  status: 200
  type: application/schema+json
- request: GET /health
  status: 200
  type: application/json
  reply: {status: <text>, version: <text>}
- request: POST /v1/files?name=network.txt
  file: network.txt
  status: 200
  type: application/json
  reply:
    kind: network
    content:
      title: <text>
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
    warnings: {<has>: [{file: network.txt, line: 9, column: 1, severity: advice, message: <text>}]}
- request: POST /v1/files?name=faulty.yaml
  file: faulty.yaml
  status: 400
  type: application/problem+json
  reply: {type: 'about:blank', title: <text>, status: 400, detail: <text>, summary: <text>, errors: {<has>: [{file: faulty.yaml,
          line: 3, column: 5, severity: error, message: <text>}, {file: faulty.yaml, line: 4, column: 13, severity: error,
          message: <text>}]}}
- request: POST /v1/files?name=a.xlsx&format=yaml
  file: upgrades.xlsx
  status: 200
  type: application/yaml
- request: POST /v1/print/cards?layout=duplex&paper=letter
  file: upgrades.json
  status: 200
  type: application/pdf
- request: POST /v1/print/sheet
  file: characters.yaml
  status: 200
  type: application/pdf
- request: POST /v1/print/poster?size=a3&format=json
  file: network.yaml
  status: 200
  type: application/json
  reply: {page: {width: <number>, height: <number>}, nodes: {<has>: [{name: <text>, x: <number>, y: <number>, width: <number>,
          height: <number>}]}, edges: {<has>: [{from: <text>, verb: <text>, to: <text>, points: {<has>: [{<has>: [
                  <number>]}]}, label: {x: <number>, y: <number>, width: <number>, height: <number>, angle: <number>}}]}}
- request: POST /v1/verge/rolls
  body: {pool: 101}
  status: 400
  type: application/problem+json
  reply: {type: 'about:blank', title: <text>, status: 400, detail: <text>, summary: <text>, errors: {<has>: [{pointer: /pool,
          severity: error, message: <text>}]}}
- request: GET /v1/rules/verge.no-such-rule
  status: 404
  type: application/problem+json
  reply: {type: <text>, title: <text>, status: <number>, detail: <text>, summary: <text>}
- request: POST /v1/verge/actions
  body:
    game:
      players:
      - {name: Ada, character: Pim, tokens: 23}
      - {name: Bo, tokens: 20, gm: true}
      nodes:
      - {name: Old Marrow, kind: person, marks: '!!'}
      - {name: Pim, kind: person, marks: '!!!'}
      - {name: Channel Null, kind: organization, marks: '!!!?'}
      edges:
      - {from: Old Marrow, verb: protects, to: Pim, marks: '!!'}
      - {from: Pim, verb: owes, to: Channel Null, marks: '!'}
      phase: run
      turn: Ada
    action: {type: bid, tokens: 1}
  status: 422
  type: application/problem+json
  reply: {type: 'about:blank', title: <text>, status: 422, detail: <text>, summary: <text>, rule: verge.phases}
- request: POST /v1/print/text
  body: {text: Zoë ש}
  status: 200
  type: application/json
  reply: {unprintable: [ש]}
- request: POST /v1/verge/conflicts
  body: {player: {dice: '1123', rerolls: ['45']}, opponent: {dice: '66'}}
  status: 200
  type: application/json
  reply: {player: {may_choose: false}, opponent: {may_choose: false, cannot_amplify: {reason: <text>, rule: verge.amplify}}}
- request: POST /v1/verge/goals
  body:
    game: &docks
      players: [{name: Ada, character: Pim, tokens: 9}, {name: Bo, gm: true, tokens: 9}]
      nodes: [{name: Pim, marks: '!!!'}, {name: Docks, kind: place, marks: '!!'}]
      edges: [{from: Pim, verb: haunts, to: Docks}]
      phase: run
      turn: Ada
    node: Docks
    player: Ada
    willing: false
    permission: true
    limit: 1
    offset: 0
  status: 200
  type: application/json
  reply:
    player: Ada
    total: 3
    items:
    - node: Docks
      text: <text>
      goal: {effects: [{type: control, node: Docks}]}
      action: {type: declare, by: Ada}
      pool: {dice: 3}
      opposition: {dice: 2}
      price: 1
      odds: {win: {probability: <number>}}
- request: POST /v1/verge/actions
  body:
    game: *docks
    actions:
    - {type: declare, goal: {effects: [{type: control, node: Docks}]}}
    - {type: roll, dice: '123'}
    - {type: roll, dice: '66'}
    play_on: true
    pass_at: [buy, signal, amplify, bribe]
    stop_at: [roll]
  status: 200
  type: application/json
  reply:
    game: {lost: true}
    events: {<has>: [{type: roll, player: Bo, thrown_by: table}]}
    next: {moves: [{type: end-turn, example: {type: end-turn, by: Ada}, fields: {by: {type: string, required: false, enum: [Ada, Bo]}}}]}
- request: POST /v1/verge/actions
  body:
    game: *docks
    actions:
    - {type: write-node, name: Vi, kind: person, marks: '!!', author: Ada}
    - {type: write-edge, edge: {from: Vi, verb: owes, to: Pim}, marks: '!?', author: Ada}
    - {type: rename, node: Vi, name: Violet}
    - {type: set-character, player: Ada, node: Violet}
    - {type: add-player, name: Cy, position: 3}
    - {type: add-player, name: Di}
    - {type: remove-player, player: Di}
    - {type: set-phase, phase: run, first: Bo}
    - {type: set-seat, player: Ada, absent: true}
    - {type: set-turn, player: Cy}
  status: 200
  type: application/json
  reply:
    game:
      players: [{name: Ada, character: Violet, absent: true}, {name: Bo}, {name: Cy, tokens: 9, late: true}]
      edges: {<has>: [{from: Violet, verb: owes, to: Pim, marks: '!?', by: Ada}]}
      turn: Cy
- request: GET /v1/verge/games
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: dead-hand, title: <text>, description: <text>, seats: 6}]}, total: <number>}
- request: GET /v1/verge/games/dead-hand
  status: 200
  type: application/json
  reply: {game: {phase: run}, next: {text: <text>}}
- request: GET /v1/verge/random-game?seats=2&seed=7
  status: 200
  type: application/json
  reply: {game: {phase: run}, next: {text: <text>}, seed: 7}
- request: POST /v1/edgerunner/rolls
  body: {character: {name: Mara, upgrades: [{aspect: Library, effect: +2 to Research}]}, situation: {skill: Research}, dice: 1}
  status: 200
  type: application/json
  reply: {thrown_by: table, ways: {<has>: [{action: {type: absorb}}]}, next: {due: absorb, moves: [{example: {type: absorb}}]}}
- request: GET /v1/rules/verge.opposing-dice
  status: 200
  type: application/json
  reply: {parts: {<has>: [{table: {columns: {<has>: [{title: <text>, source: <text>}]}, caption: <text>,
          rows: {<has>: [{cells: {<has>: [<text>]}, source: <text>}]}}}]}}
- request: GET /v1/rules/verge.amplify
  status: 200
  type: application/json
  reply: {parts: {<has>: [{figure: {alt: <text>, caption: <text>, svg: <text>}}]}}
- request: GET /v1/chapters
  status: 200
  type: application/json
  reply: {items: {<has>: [{id: verge.chapter.run, game: verge, number: <number>, title: <text>, text: <text>,
          rules: {<has>: [<text>]}}]}, total: <number>}
- request: GET /v1/kit/verge-rules.html
  status: 200
  type: text/html
- request: POST /v1/print/kit?file=verge-poster.pdf&campaign=Tidewall&seats=4
  status: 200
  type: application/pdf
- request: GET /v1/kit?lang=de
  status: 200
  type: application/json
  reply: {lang: de, languages: {<has>: [{id: en, name: English}, {id: de, name: Deutsch}]}}
- request: POST /v1/files?name=deck.csv&skip_bad=true
  file: one-bad-row.csv
  status: 200
  type: application/json
  reply:
    content: {upgrades: [{aspect: Eye}]}
    origins: {upgrades: [{row: 2, line: 2, picture: art.png}]}
    skipped:
    - row: 3
      line: 3
      title: Ear
      typed: {effect: +9 Empathy}
      problems: [{row: 3, title: Ear, suggestions: {<has>: [{line: <text>, stress: 4, text: <text>}]}}]
- request: POST /v1/print/cards?name=deck.csv&skip_bad=true&size=4x6in&campaign=Tidewall
  file: upgrades.csv
  status: 200
  type: application/pdf
- request: POST /v1/files?name=campaign.json&text=true
  file: campaign.json
  status: 200
  type: application/json
  reply: {kind: network, text: <text>, left_out: {<has>: []}}
- request: POST /v1/files?name=campaign.json&format=txt
  file: campaign.json
  status: 200
  type: text/plain
