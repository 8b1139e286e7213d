# Never regenerate this file. See README.md.
- line: check
  status: 0
- line: check faulty.yaml --json
  status: 1
  prints: {problems: {<has>: [{file: faulty.yaml, line: 3, column: 5, severity: error, message: <text>}, {file: faulty.yaml,
          line: 4, column: 13, severity: error, message: <text>}]}}
- line: check missing.yaml
  status: 1
- line: check --no-such-option
  status: 2
- line: price "+3 to Empathy vs. Deception" --json
  status: 0
  prints:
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
- line: price "+3 to"
  status: 1
- line: roll verge 8 --against 6 --seed 7 --json
  status: 0
  prints: {player: {dice: [1, 1, 1, 2, 3, 4, 4, 4], signal: [4, 4, 4], noise: [1, 1, 1, 2, 3], strength: 3, frequency: 4,
      earlier: []}, opponent: {dice: [1, 1, 1, 3, 3, 5], signal: [1, 1, 1], noise: [3, 3, 5], strength: 3, frequency: 1,
      earlier: []}, winner: player, narrator: player, margin: 0, seed: 7, summary: <text>}
- line: roll verge --dice 11222346 --frequency 1 --seed 7 --json
  status: 0
  prints: {dice: [1, 1, 2, 2, 2, 3, 4, 6], signal: [1, 1], noise: [2, 2, 2, 3, 4, 6], strength: 2, frequency: 1,
    earlier: [], seed: 7, summary: <text>}
- line: roll edgerunner --skill 3 --stress 2 --seed 7 --json
  status: 0
  prints: {dice: [0, -1, 0, 1], dice_total: 0, skill: 3, total: 3, ladder: Good, stress: 2, hit: 2, track: humanity,
    seed: 7, summary: <text>}
- line: odds 3 --against 2 --amplify 1 --json
  status: 0
  prints:
    pool: 3
    amplify: 1
    strengths:
    - {strength: 1, fraction: 125/324, probability: 0.38580246913580246}
    - {strength: 2, fraction: 325/648, probability: 0.5015432098765432}
    - {strength: 3, fraction: 73/648, probability: 0.11265432098765432}
    against: 2
    opponent_amplify: 0
    stronger: {fraction: 2063/3888, probability: 0.5306069958847737}
    tied: {fraction: 175/432, probability: 0.4050925925925926}
    win: {fraction: 34031/46656, probability: 0.7294024348422496}
    summary: <text>
- line: odds 101
  status: 1
- line: rule verge.signal --json
  status: 0
  prints: {items: {<has>: [{id: <text>, game: <text>, title: <text>, text: <text>, source: <text>, kind: <text>,
          chapter: <text>, related: {<has>: [<text>]}}]}, total: <number>, limit: <number>, offset: <number>}
- line: ideas person -n 9 --seed 7 --json
  status: 0
  prints: {items: {<has>: [{id: <text>, name: <text>, kind: <text>, source: <text>, note: <text>, plural: <boolean>}]},
    total: <number>, seed: <number>, summary: <text>}
- line: new upgrades -o new.xlsx
  status: 0
  writes: [new.xlsx]
- line: new pack -o pack.yaml
  status: 1
- line: new network --random --seats 2 --seed 7 -o new.yaml
  status: 0
  writes: [neonpress-network.schema.json, new.yaml]
- line: cards upgrades.csv --layout duplex --offset 1.5,-2 --margin 0.4in --paper letter -o out.pdf
  status: 0
  writes: [out.pdf]
- line: cards upgrades.json --name 010 -o out.png
  status: 0
  writes: [out.png]
- line: sheet characters.yaml --name Mara --no-referee --theme amber --pack pack.yaml -o out.pdf
  status: 0
  writes: [out.pdf]
- line: poster network.txt --size 24x18in --seed 7 --save-positions copy.yaml -o out.svg
  status: 0
  writes: [copy.yaml, out.svg]
- line: poster --sheets 2x2 --seats 4 -o out.pdf
  status: 0
  writes: [out.pdf]
- line: build upgrades.tsv -o out
  status: 0
  writes: [out/upgrades-cards.pdf]
- line: price "+2 Stealth at night" --json
  status: 1
  prints:
    problems:
    - severity: error
      message: <text>
      suggestions: {<has>: [{line: <text>, stress: 2, text: <text>}]}
- line: price '+2 Charm against "Haggling", note "at night"' --json
  status: 0
  prints: {stress: 1, note: at night}
- line: price "I control Kessler Recovery (faction)" --json
  status: 0
  prints: {stress: 4, effect: {type: control-entity, entity: faction, name: Kessler Recovery}}
- line: convert campaign.json -o out.txt
  status: 0
  writes: [out.txt]
- line: new network --ready dead-hand -o out.txt
  status: 0
  writes: [out.txt]
- line: cards upgrades.csv --skip-bad -o out.pdf
  status: 0
  writes: [out.pdf]
- line: build --only edgerunner-sheet --seats 4 --campaign Tidewall -o out.zip
  status: 0
  writes: [out.zip]
- line: poster network.txt --like poster-layout.json --save-positions copy.txt -o out.pdf
  status: 0
  writes: [copy.txt, out.pdf]
- line: poster network.txt --like poster.pdf -o out.json
  status: 0
  writes: [out.json]
- line: price "+2 empathe" --pack translation.yaml --lang fr --json
  status: 0
  prints: {effect: {type: boost-skill, skill: Empathy, boost: 2}, sentence: +2 en Empathie}
- line: price "+3 auf Empathie, nur gegen Täuschung" --lang de --json
  status: 0
  prints: {effect: {type: boost-skill, skill: Empathy, boost: 3}, stress: 2}
- line: new translation --lang fr -o fr.yaml
  status: 0
  writes: [fr.yaml]
- line: cards upgrades.csv --lang de -o out.pdf
  status: 0
  writes: [out.pdf]
- line: cards upgrades.ods --size 4x6in --back art.png --logo art.png --campaign Tidewall -o out.pdf
  status: 0
  writes: [out.pdf]
- line: cards one-bad-row.csv --skip-bad -o out.pdf
  status: 0
  writes: [out.pdf]
