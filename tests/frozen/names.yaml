# Frozen: add to this file, and never regenerate it. See README.md.
commands:
  neonpress: --version
  neonpress build: '#0= #0... -o= --output= --output:output --watch --size= --paper= --paper=a4 --paper=letter --theme=
    --theme:neon --margin= --font= --font... --pack= --pack...'
  neonpress check: '#0= #0... --json --pack= --pack...'
  neonpress new: '#0= #0=upgrades #0=characters #0=network #0=pack !#0 -o= --output= --random --seats= --seed= --pack=
    --pack...'
  neonpress cards: '#0= #0... -o= --output= --output:cards.pdf --layout= --layout=grid --layout=duplex --layout=fold
    --layout=single --size= --size=poker --size=euro --size=bridge --size=tarot --size=index --size:poker --bleed
    --no-bleed --flip= --flip=long --flip=short --offset= --calibration --copies= --owner= --owner... --name= --name...
    --url= --paper= --paper=a4 --paper=letter --theme= --theme:neon --margin= --font= --font... --pack= --pack...'
  neonpress sheet: '#0= #0... !#0 -o= --output= --output:sheets.pdf --name= --name... --referee --no-referee --referee:True
    --paper= --paper=a4 --paper=letter --theme= --theme:neon --margin= --font= --font... --pack= --pack...'
  neonpress poster: '#0= -o= --output= --size= --tile --sheets= --handout --seats= --dpi= --save-positions= --afresh
    --seed= --paper= --paper=a4 --paper=letter --theme= --theme:neon --margin= --font= --font... --pack= --pack...'
  neonpress price: '#0= #0... !#0 --json --pack= --pack...'
  neonpress roll: ''
  neonpress roll edgerunner: --skill= --skill:0 --stress= --seed= --json --pack= --pack...
  neonpress roll verge: '#0= --dice= --frequency= --amplify= --amplify:0 --against= --seed= --json --pack= --pack...'
  neonpress odds: '#0= !#0 --against= --amplify= --amplify:0 --opponent-amplify= --opponent-amplify:0 --json --pack=
    --pack...'
  neonpress rule: '#0= #0... !#0 --game= --game=verge --game=edgerunner --limit= --limit:6 --json --pack= --pack...'
  neonpress ideas: '#0= -n= --count= --count:6 --all --seed= --json --pack= --pack...'
  neonpress serve: --host= --host:127.0.0.1 --port= --port:8000 --workers= --workers:2 --pack= --pack...
library:
  neonpress.Content: .edgerunner .options .problems .verge
  neonpress.InputError: 0:problems !problems
  neonpress.Location: 0:file 1:line 2:column 3:pointer
  neonpress.Problem: 0:message !message 1:location 2:severity severity=error
  neonpress.Refusal: 0:reason !reason 1:rule !rule
  neonpress.load_content: 0:packs
  neonpress.read_characters: 0:path !path 1:content warn
  neonpress.read_network: 0:path !path 1:content warn
  neonpress.read_upgrades: 0:path !path 1:content warn
  neonpress.save_characters: 0:characters !characters 1:path !path 2:content replace replace=False
  neonpress.save_game: 0:game !game 1:path !path replace replace=False
  neonpress.verge.Auction: 0:character !character 1:bid !bid 2:bidder !bidder 3:waiting !waiting
  neonpress.verge.Catalog: .effect .step .with_options
  neonpress.verge.Complications: 0:owed !owed
  neonpress.verge.Conflict: 0:goal !goal 1:stage !stage 2:side !side 3:player !player 4:opponent !opponent 5:passed
    passed=False 6:bribe 7:waived
  neonpress.verge.Control: 0:target !target .type
  neonpress.verge.CreateEdge: 0:edge !edge .type
  neonpress.verge.CreateNode: 0:name !name 1:edge !edge 2:kind .type
  neonpress.verge.Destroy: 0:target !target 1:consent consent=False .type
  neonpress.verge.Edge: 0:source !source 1:verb !verb 2:target !target 3:marks 4:by 5:complication complication=False
    .power .sentence .value
  neonpress.verge.Event: 0:type !type 1:text !text 2:rule !rule 3:player 4:tokens tokens=0 5:roll 6:outcome
  neonpress.verge.Game: 0:title 1:players 2:nodes 3:edges 4:description 5:phase 6:step 7:round 8:opener 9:turn 10:pending
    11:options .controller .edge .gm .node .player
  neonpress.verge.Goal: 0:effects !effects 1:helper 2:through
  neonpress.verge.Helper: 0:node !node 1:willing willing=False 2:permission permission=False 3:edge
  neonpress.verge.LoadTurn: 0:node 1:tied tied=False 2:edges edges=0 3:points points=0
  neonpress.verge.Move: 0:type !type 1:text !text 2:choices 3:minimum 4:maximum 5:also
  neonpress.verge.Next: 0:actors !actors 1:text !text 2:rule !rule 3:moves !moves
  neonpress.verge.Node: 0:name !name 1:kind 2:marks 3:by 4:controller 5:position 6:note .power .value
  neonpress.verge.Played: 0:game !game 1:events !events
  neonpress.verge.Player: 0:name !name 1:character 2:tokens 3:gm gm=False
  neonpress.verge.Quote: 0:player !player 1:refusals !refusals 2:terms !terms .legal
  neonpress.verge.Roll: 0:dice !dice 1:frequency !frequency .noise .signal .strength
  neonpress.verge.Sentence: 0:source !source 1:verb !verb 2:target !target
  neonpress.verge.Strengthen: 0:target !target .type
  neonpress.verge.Weaken: 0:target !target .type
  neonpress.verge.act: 0:game !game 1:action !action 2:catalog !catalog 3:rng !rng
  neonpress.verge.advise: 0:game !game
  neonpress.verge.amplify: 0:current !current 1:noise !noise
  neonpress.verge.cash_out: 0:game !game 1:options !options
  neonpress.verge.compare: 0:player !player 1:opponent !opponent
  neonpress.verge.conflict_odds: 0:pool !pool 1:against !against 2:amplify amplify=0 3:opponent_amplify opponent_amplify=0
  neonpress.verge.next_up: 0:game !game 1:catalog !catalog
  neonpress.verge.parse_marks: 0:text !text
  neonpress.verge.quote: 0:game !game 1:goal !goal 2:catalog !catalog 3:player
  neonpress.verge.read_roll: 0:dice !dice 1:frequency
  neonpress.verge.roll: 0:pool !pool 1:rng !rng 2:frequency
  neonpress.verge.strength_odds: 0:pool !pool 1:amplify amplify=0
  neonpress.edgerunner.Catalog: .skill .terms .with_options
  neonpress.edgerunner.Character: 0:name !name 1:aspects 2:skills 3:upgrades 4:stress 5:consequences 6:fate_points
    fate_points=0 7:defenses 8:taken_out taken_out=False 9:player player= .rating
  neonpress.edgerunner.Clause: 0:type !type 1:values .text
  neonpress.edgerunner.Consequence: 0:slot !slot 1:aspect !aspect 2:waits !waits
  neonpress.edgerunner.Event: 0:type !type 1:text !text 2:rule !rule
  neonpress.edgerunner.Hit: 0:track !track 1:size !size 2:upgrade upgrade=
  neonpress.edgerunner.Outcome: 0:character !character 1:events !events 2:pending
  neonpress.edgerunner.Pending: 0:hits !hits 1:dice !dice 2:situation 3:fired 4:invoked 5:stress
  neonpress.edgerunner.Price: 0:base_stress !base_stress 1:discounts !discounts 2:stress !stress 3:track !track
    .working
  neonpress.edgerunner.Reroll: 0:aspect !aspect 1:dice !dice
  neonpress.edgerunner.Risk: 0:unaided !unaided 1:at_best !at_best
  neonpress.edgerunner.Roll: 0:character !character 1:skill !skill 2:rating !rating 3:boost !boost 4:dice !dice
    5:total !total 6:ladder !ladder 7:shifts !shifts 8:verdicts !verdicts 9:pending !pending 10:delayed !delayed
    11:time !time .hits
  neonpress.edgerunner.Situation: skill skill= action action= opposing_skill opposing_skill= opposition track track=
    range target roller roller=self actor rating rating=0 ally ally= consent consent=False conflict continuing continuing=0
    joining joining=False hurried hurried=False time time= using holds aspects borrowed
  neonpress.edgerunner.Upgrade: 0:aspect !aspect 1:effect !effect 2:constraints 3:copies copies=1 4:owner owner=
    5:flavor flavor= 6:category category=
  neonpress.edgerunner.Verdict: 0:upgrade !upgrade 1:applies !applies 2:reason !reason 3:rule !rule
  neonpress.edgerunner.Way: 0:invokes !invokes 1:slots !slots 2:box !box 3:hits !hits
  neonpress.edgerunner.absorb: 0:character !character 1:pending !pending 2:catalog !catalog invokes consequences
  neonpress.edgerunner.chance_taken_out: 0:character !character 1:situation !situation 2:catalog !catalog invokes
    dice
  neonpress.edgerunner.defend: 0:character !character 1:track !track 2:shifts !shifts 3:catalog !catalog
  neonpress.edgerunner.end_defense: 0:character !character 1:track !track 2:catalog !catalog
  neonpress.edgerunner.hit: 0:stress !stress 1:dice !dice 2:roller roller=self
  neonpress.edgerunner.hit_chance: 0:stress !stress
  neonpress.edgerunner.hit_odds: 0:stress !stress
  neonpress.edgerunner.judge_upgrades: 0:character !character 1:situation !situation 2:catalog !catalog
  neonpress.edgerunner.kill: 0:character !character 1:catalog !catalog
  neonpress.edgerunner.parse_upgrade: 0:line !line 1:catalog !catalog
  neonpress.edgerunner.pass_time: 0:character !character 1:period !period 2:catalog !catalog
  neonpress.edgerunner.price: 0:upgrade !upgrade 1:catalog !catalog
  neonpress.edgerunner.recover: 0:character !character 1:track !track 2:shifts !shifts 3:catalog !catalog boxes
  neonpress.edgerunner.resolve_roll: 0:character !character 1:situation !situation 2:dice !dice 3:catalog !catalog
    invokes reroll
  neonpress.edgerunner.roll_dice: 0:random !random
  neonpress.edgerunner.sentence: 0:upgrade !upgrade 1:catalog !catalog
  neonpress.edgerunner.take_out: 0:character !character
  neonpress.edgerunner.track_threshold: 0:character !character 1:track !track 2:catalog !catalog 3:situation
  neonpress.edgerunner.ways_to_survive: 0:character !character 1:pending !pending 2:catalog !catalog
  neonpress.verge.actions.Start: 0:phase 1:first by override override=False .type type=start
  neonpress.verge.actions.AddNode: 0:name !name 1:kind by override override=False .type type=add-node
  neonpress.verge.actions.AddEdge: 0:edge !edge by override override=False .type type=add-edge
  neonpress.verge.actions.Mark: 0:target !target 1:mark mark=! by override override=False .type type=mark
  neonpress.verge.actions.EndTurn: by override override=False .type type=end-turn
  neonpress.verge.actions.ExtraRound: by override override=False .type type=extra-round
  neonpress.verge.actions.SkipRound: by override override=False .type type=skip-round
  neonpress.verge.actions.AcceptNetwork: by override override=False .type type=accept-network
  neonpress.verge.actions.Reload: by override override=False .type type=reload
  neonpress.verge.actions.Nominate: 0:character !character 1:tokens 2:permission permission=False by override override=False
    .type type=nominate
  neonpress.verge.actions.Bid: 0:tokens !tokens by override override=False .type type=bid
  neonpress.verge.actions.Pass: by override override=False .type type=pass
  neonpress.verge.actions.Complicate: 0:edge !edge 1:permission permission=False by override override=False .type
    type=complicate
  neonpress.verge.actions.Declare: 0:goal !goal by override override=False .type type=declare
  neonpress.verge.actions.Contest: by override override=False .type type=contest
  neonpress.verge.actions.Withdraw: by override override=False .type type=withdraw
  neonpress.verge.actions.BuyDice: 0:count !count by override override=False .type type=buy-dice
  neonpress.verge.actions.RollDice: 0:dice by override override=False .type type=roll
  neonpress.verge.actions.ChooseSignal: 0:frequency !frequency by override override=False .type type=choose-signal
  neonpress.verge.actions.Amplify: 0:dice by override override=False .type type=amplify
  neonpress.verge.actions.OfferBribe: 0:tokens !tokens 1:effect effect=1 by override override=False .type type=offer-bribe
  neonpress.verge.actions.AnswerBribe: 0:accept !accept by override override=False .type type=answer-bribe
  neonpress.verge.actions.Apply: 0:shares by override override=False .type type=apply
  neonpress.verge.actions.SetTokens: 0:player !player 1:tokens !tokens by override override=False .type type=set-tokens
  neonpress.verge.actions.SetMarks: 0:target !target 1:marks !marks by override override=False .type type=set-marks
  neonpress.verge.actions.SetController: 0:node !node 1:player by override override=False .type type=set-controller
  neonpress.verge.actions.Erase: 0:target !target by override override=False .type type=erase
  neonpress.verge.actions.Cancel: by override override=False .type type=cancel
fields:
  upgrades: format format=1 upgrades.aspect upgrades.effect.type upgrades.effect.skill upgrades.effect.boost upgrades.effect.pays
    upgrades.effect.slot upgrades.effect.capacity upgrades.effect.replaces upgrades.effect.entity upgrades.effect.level
    upgrades.effect.text upgrades.effect.base_stress upgrades.constraints.type upgrades.constraints.action upgrades.constraints.skill
    upgrades.constraints.track upgrades.constraints.zones upgrades.constraints.target upgrades.constraints.level
    upgrades.constraints.who upgrades.copies upgrades.owner upgrades.flavor upgrades.category upgrades.stress upgrades.base_stress
    upgrades.track upgrades.sentence upgrades.summary upgrades.in_use upgrades.discounts.type upgrades.discounts.sentence
    upgrades.discounts.discount upgrades.hits.dice upgrades.hits.self upgrades.hits.opponent upgrades.chance.fraction
    upgrades.chance.probability upgrades.warnings summary
  characters: format format=1 characters.name characters.player characters.aspects characters.skills characters.upgrades
    characters.stress characters.consequences.slot characters.consequences.aspect characters.consequences.waits
    characters.consequences.waits=scene characters.consequences.waits=session characters.consequences.waits=refresh
    characters.fate_points characters.defenses characters.taken_out characters.thresholds characters.summary summary
  network: format format=1 title description options players.name players.character players.tokens players.gm nodes.name
    nodes.kind nodes.kind=technology nodes.kind=ideology nodes.kind=organization nodes.kind=person nodes.kind=place
    nodes.kind=thing nodes.marks nodes.by nodes.controller nodes.position.x nodes.position.y nodes.note nodes.power
    nodes.value edges.from edges.verb edges.to edges.marks edges.by edges.complication edges.power edges.value phase
    phase=load phase=link phase=run step round opener turn pending.type pending.type=load-turn pending.type=auction
    pending.type=complications pending.type=conflict pending.node pending.tied pending.edges pending.points pending.character
    pending.bid pending.bidder pending.waiting pending.owed.by pending.owed.to pending.goal pending.stage pending.stage=objection
    pending.stage=unopposed pending.stage=buy pending.stage=roll pending.stage=signal pending.stage=amplify pending.stage=bribe
    pending.stage=answer pending.stage=apply pending.side pending.side=player pending.side=opponent pending.player.name
    pending.player.pool pending.player.bought pending.player.dice pending.player.frequency pending.player.amplified
    pending.opponent.name pending.opponent.pool pending.opponent.bought pending.opponent.dice pending.opponent.frequency
    pending.opponent.amplified pending.passed pending.bribe.tokens pending.bribe.effect pending.waived summary
  pack: format format=1 credits.id credits.id=verge credits.id=edgerunner credits.title credits.author credits.line
    credits.text themes.id themes.ink themes.muted themes.line themes.accent themes.accent_tint themes.second themes.second_tint
    themes.seats chapters.id chapters.title chapters.text rules.id rules.chapter rules.title rules.text rules.source
    rules.source=book rules.source=author rules.source=house rules.related rules.keywords rules.figure glossary.id
    glossary.title glossary.text glossary.source glossary.source=book glossary.source=author glossary.source=house
    glossary.related glossary.keywords options.id options.value options.title options.text options.source options.source=book
    options.source=author options.source=house options.minimum options.maximum options.choices options.rule ideas.id
    ideas.name ideas.kind ideas.kind=technology ideas.kind=ideology ideas.kind=organization ideas.kind=person ideas.kind=place
    ideas.kind=thing ideas.kind=situation ideas.kind=quality ideas.note ideas.plural ideas.credit ideas.source ideas.source=book
    ideas.source=author ideas.source=house verbs.id verbs.verb verbs.class verbs.class=stative verbs.class=dynamic
    verbs.class=past verbs.group verbs.subjects verbs.subjects=technology verbs.subjects=ideology verbs.subjects=organization
    verbs.subjects=person verbs.subjects=place verbs.subjects=thing verbs.objects verbs.objects=technology verbs.objects=ideology
    verbs.objects=organization verbs.objects=person verbs.objects=place verbs.objects=thing verbs.trouble verbs.source
    verbs.source=book verbs.source=author verbs.source=house prompts.id prompts.kind prompts.kind=camera prompts.kind=complication
    prompts.text prompts.source prompts.source=book prompts.source=author prompts.source=house steps.id steps.title
    steps.text steps.kind steps.kind=technology steps.kind=ideology steps.kind=organization steps.kind=person steps.kind=place
    steps.kind=thing steps.light steps.repeated steps.rule steps.source steps.source=book steps.source=author steps.source=house
    goals.id goals.id=control goals.id=strengthen goals.id=weaken goals.id=create-node goals.id=create-edge goals.id=destroy
    goals.title goals.needs goals.result goals.opposed_by goals.opposed_by=power goals.opposed_by=value goals.price.option
    goals.price.per goals.price.per=effect goals.price.per=mark goals.price.per=value goals.rule goals.source goals.source=book
    goals.source=author goals.source=house effects.id effects.title effects.text effects.source effects.source=book
    effects.source=author effects.source=house effects.rule effects.parameters.name effects.parameters.type effects.parameters.type=number
    effects.parameters.type=skill effects.parameters.type=track effects.parameters.type=slot effects.parameters.type=entity
    effects.parameters.type=action effects.parameters.type=choice effects.parameters.type=name effects.parameters.type=text
    effects.parameters.title effects.parameters.question effects.parameters.example effects.parameters.optional
    effects.parameters.minimum effects.parameters.maximum effects.parameters.choices effects.parameters.labels effects.parameters.only_when
    effects.parameters.instead_of effects.parameters.differs_from effects.sentence effects.wordings effects.example
    effects.base_stress effects.base_stress_text effects.in_use effects.forbids.constraint effects.forbids.when
    effects.forbids.reason effects.rulings.about effects.rulings.when constraints.id constraints.title constraints.text
    constraints.source constraints.source=book constraints.source=author constraints.source=house constraints.rule
    constraints.parameters.name constraints.parameters.type constraints.parameters.type=number constraints.parameters.type=skill
    constraints.parameters.type=track constraints.parameters.type=slot constraints.parameters.type=entity constraints.parameters.type=action
    constraints.parameters.type=choice constraints.parameters.type=name constraints.parameters.type=text constraints.parameters.title
    constraints.parameters.question constraints.parameters.example constraints.parameters.optional constraints.parameters.minimum
    constraints.parameters.maximum constraints.parameters.choices constraints.parameters.labels constraints.parameters.only_when
    constraints.parameters.instead_of constraints.parameters.differs_from constraints.sentence constraints.wordings
    constraints.example constraints.discount skills.id skills.name skills.group skills.group=skill skills.group=category
    skills.group=competency skills.group=capability skills.aliases skills.source skills.source=book skills.source=author
    skills.source=house tracks.id tracks.name tracks.pays tracks.aliases tracks.source tracks.source=book tracks.source=author
    tracks.source=house actions.id actions.name actions.scene actions.conflict actions.rolled actions.constrains
    actions.aliases actions.source actions.source=book actions.source=author actions.source=house ladder.id ladder.name
    ladder.value ladder.pyramid ladder.source ladder.source=book ladder.source=author ladder.source=house slots.id
    slots.name slots.shifts slots.recovery.text slots.recovery.waits slots.recovery.waits=scene slots.recovery.waits=session
    slots.recovery.waits=refresh slots.faster.text slots.faster.waits slots.faster.waits=scene slots.faster.waits=session
    slots.faster.waits=refresh slots.aliases slots.source slots.source=book slots.source=author slots.source=house
    time-track.id time-track.name time-track.source time-track.source=book time-track.source=author time-track.source=house
    entities.id entities.name entities.base_stress entities.aliases entities.source entities.source=book entities.source=author
    entities.source=house vocabulary.id vocabulary.role vocabulary.role=words vocabulary.role=ignored vocabulary.role=abbreviation
    vocabulary.role=number vocabulary.role=opener vocabulary.role=joiner vocabulary.role=lead vocabulary.role=clause
    vocabulary.role=detail vocabulary.role=stated-stress vocabulary.role=refusal vocabulary.effect vocabulary.constraints
    vocabulary.refusal vocabulary.caution vocabulary.wordings
  GET /v1/rules: ?q ?game ?limit ?offset
  GET /v1/rules/{id}: ''
  GET /v1/options: ?game
  POST /v1/verge/rolls: pool dice frequency amplify rerolls seed options
  POST /v1/verge/conflicts: player.pool player.dice player.frequency player.amplify player.rerolls opponent.pool
    opponent.dice opponent.frequency opponent.amplify opponent.rerolls seed options
  GET /v1/verge/odds: ?pool ?against ?amplify ?opponent_amplify
  GET /v1/verge/ideas: ?kind ?kind=technology ?kind=ideology ?kind=organization ?kind=person ?kind=place ?kind=thing
    ?kind=situation ?kind=quality ?count ?seed ?limit ?offset
  GET /v1/verge/verbs: ?kind ?kind=stative ?kind=dynamic ?kind=past ?from ?from=technology ?from=ideology ?from=organization
    ?from=person ?from=place ?from=thing ?to ?to=technology ?to=ideology ?to=organization ?to=person ?to=place ?to=thing
    ?count ?seed ?limit ?offset
  GET /v1/verge/prompts: ?kind ?kind=camera ?kind=complication ?count ?seed ?limit ?offset
  GET /v1/verge/steps: ?limit ?offset
  POST /v1/verge/reports: game options
  POST /v1/verge/quotes: game goal.effects.type goal.effects.type=control goal.effects.type=strengthen goal.effects.type=weaken
    goal.effects.type=create-node goal.effects.type=create-edge goal.effects.type=destroy goal.effects.node goal.effects.edge.from
    goal.effects.edge.verb goal.effects.edge.to goal.effects.kind goal.effects.kind=technology goal.effects.kind=ideology
    goal.effects.kind=organization goal.effects.kind=person goal.effects.kind=place goal.effects.kind=thing goal.effects.consent
    goal.helper.node goal.helper.willing goal.helper.permission goal.helper.edge.from goal.helper.edge.verb goal.helper.edge.to
    goal.through player options
  POST /v1/verge/actions: game action.type action.type=start action.type=add-node action.type=add-edge action.type=mark
    action.type=end-turn action.type=extra-round action.type=skip-round action.type=accept-network action.type=reload
    action.type=nominate action.type=bid action.type=pass action.type=complicate action.type=declare action.type=contest
    action.type=withdraw action.type=buy-dice action.type=roll action.type=choose-signal action.type=amplify action.type=offer-bribe
    action.type=answer-bribe action.type=apply action.type=set-tokens action.type=set-marks action.type=set-controller
    action.type=erase action.type=cancel action.phase action.phase=load action.phase=link action.phase=run action.first
    action.by action.override action.name action.kind action.kind=technology action.kind=ideology action.kind=organization
    action.kind=person action.kind=place action.kind=thing action.edge.from action.edge.verb action.edge.to action.node
    action.mark action.mark=! action.mark=? action.character action.tokens action.permission action.goal action.count
    action.dice action.frequency action.effect action.accept action.shares action.player action.marks seed options
  POST /v1/edgerunner/prices: aspect effect.type effect.skill effect.boost effect.pays effect.slot effect.capacity
    effect.replaces effect.entity effect.level effect.text effect.base_stress constraints.type constraints.action
    constraints.skill constraints.track constraints.zones constraints.target constraints.level constraints.who copies
    owner flavor category stress base_stress track sentence summary in_use discounts.type discounts.sentence discounts.discount
    hits.dice hits.self hits.opponent chance.fraction chance.probability warnings options
  POST /v1/edgerunner/hits: upgrade roller roller=self roller=opponent dice seed options
  POST /v1/edgerunner/dice: skill stress seed options
  POST /v1/edgerunner/rolls: character situation.skill situation.action situation.opposing_skill situation.opposition
    situation.track situation.range situation.target situation.target=self situation.target=another situation.roller
    situation.roller=self situation.roller=opponent situation.roller=ally situation.roller=entity situation.roller=nobody
    situation.actor situation.actor=self situation.actor=ally situation.actor=entity situation.rating situation.ally
    situation.consent situation.conflict situation.continuing situation.joining situation.hurried situation.time
    situation.using situation.holds situation.aspects situation.borrowed dice invokes reroll.aspect reroll.dice
    seed options
  POST /v1/edgerunner/actions: character action.type action.type=absorb action.type=list-ways action.type=pass-time
    action.type=defend action.type=end-defense action.type=recover action.type=kill action.type=take-out action.hit
    action.track action.situation action.dice action.pending.hits.track action.pending.hits.hit action.pending.hits.upgrade
    action.pending.dice action.pending.situation action.pending.fired action.pending.invoked action.pending.stress
    action.invokes action.consequences action.period action.period=scene action.period=session action.period=refresh
    action.shifts action.boxes seed options
  GET /v1/edgerunner/odds: ?stress
  GET /v1/edgerunner/effects: ?limit ?offset
  GET /v1/edgerunner/constraints: ?limit ?offset
  GET /v1/edgerunner/skills: ?limit ?offset
  GET /v1/edgerunner/upgrades: ?limit ?offset
  POST /v1/files: ?name ?kind ?kind=upgrades ?kind=characters ?kind=network ?kind=pack ?format ?format=json ?format=yaml
  POST /v1/print/cards: ?format ?format=pdf ?format=png ?size ?size=poker ?size=euro ?size=bridge ?size=tarot ?size=index
    ?layout ?layout=grid ?layout=duplex ?layout=fold ?layout=single ?bleed ?flip ?flip=long ?flip=short ?offset
    ?calibration ?copies ?owner ?aspect ?card ?dpi ?paper ?paper=a4 ?paper=letter ?theme ?margin ?name
  POST /v1/print/sheet: ?format ?format=pdf ?format=png ?character ?referee ?page ?dpi ?paper ?paper=a4 ?paper=letter
    ?theme ?margin ?name
  POST /v1/print/poster: ?format ?format=pdf ?format=png ?format=svg ?format=dot ?format=json ?size ?tile ?sheets
    ?handout ?seats ?seed ?dpi ?paper ?paper=a4 ?paper=letter ?theme ?margin ?name
  GET /v1/kit: ''
  GET /v1/kit/{file}: ?paper ?paper=a4 ?paper=letter ?theme
  GET /schemas/{name}.json: ''
  GET /health: ''
ids:
  credits: edgerunner verge
  themes: mono neon
  chapters: edgerunner.chapter.upgrades edgerunner.chapter.effects edgerunner.chapter.constraints edgerunner.chapter.stress
    edgerunner.chapter.harm edgerunner.chapter.basics verge.chapter.overview verge.chapter.materials verge.chapter.compile
    verge.chapter.load verge.chapter.link verge.chapter.run verge.chapter.resolution
  rules: edgerunner.upgrade edgerunner.aspect edgerunner.guises edgerunner.what-counts edgerunner.effects-first
    edgerunner.design edgerunner.effect edgerunner.boost-skill edgerunner.boost-track edgerunner.boost-humanity
    edgerunner.track-details edgerunner.boost-consequence edgerunner.new-consequence edgerunner.new-consequence-stress
    edgerunner.consequence-scope edgerunner.accelerate-recovery edgerunner.accelerate-stress edgerunner.slot-details
    edgerunner.replace-skill edgerunner.replace-details edgerunner.extra-action edgerunner.control-entity edgerunner.entity-stress
    edgerunner.custom edgerunner.constraints edgerunner.action edgerunner.opposing-skill edgerunner.opposing-in-conflict
    edgerunner.stress-track edgerunner.effective-range edgerunner.target edgerunner.stress-level edgerunner.constraint-timing
    edgerunner.external edgerunner.delayed edgerunner.delayed-charge edgerunner.one-of-each edgerunner.not-constraints
    edgerunner.empty-constraint edgerunner.stress edgerunner.hit edgerunner.opponent-hit edgerunner.negative-stress
    edgerunner.absorb edgerunner.automatic edgerunner.stacking edgerunner.whose-roll edgerunner.harmless edgerunner.tracks
    edgerunner.threshold edgerunner.base-threshold edgerunner.marking edgerunner.taken-out edgerunner.harm-details
    edgerunner.boxes edgerunner.consequences edgerunner.invokes edgerunner.invoke-details edgerunner.clearing edgerunner.recovery
    edgerunner.time-passing edgerunner.dice edgerunner.ladder edgerunner.contest edgerunner.skills edgerunner.pyramid
    edgerunner.unknown-skill edgerunner.other-skills edgerunner.scene-actions edgerunner.conflict-actions edgerunner.conflict
    edgerunner.defend edgerunner.recover edgerunner.continue edgerunner.kill edgerunner.conflict-details edgerunner.range
    edgerunner.time-track verge.premise verge.network verge.nodes verge.unique-nodes verge.edges verge.direction
    verge.verbs verge.tense verge.one-sided verge.no-control-verb verge.edge-limits verge.marks verge.drain verge.power
    verge.value verge.characters verge.phases verge.replay verge.paper verge.pens verge.dice verge.tokens verge.friends
    verge.play-space verge.genre verge.tone verge.themes verge.limits verge.table-calls verge.override verge.load
    verge.bad-ideas verge.ideas verge.gm-load verge.turn-order verge.load-turn verge.new-nodes verge.new-edges verge.bangs
    verge.own-work verge.points verge.load-details verge.technologies verge.ideologies verge.organizations verge.people
    verge.people-rounds verge.tie-ins verge.load-check verge.ties verge.cash-out verge.cash-out-total verge.link
    verge.gm-link verge.auction verge.reserve verge.auction-details verge.complications verge.complication-arrow
    verge.complication-details verge.change-character verge.change-details verge.turns verge.gm-turn verge.gm-tokens
    verge.income verge.stage verge.camera verge.role-play verge.scene-goal verge.effects verge.control verge.control-details
    verge.strengthen verge.weaken verge.create-node verge.create-edge verge.destroy verge.destroy-details verge.bundling
    verge.scene-details verge.pacing verge.conflict verge.signal verge.strength verge.frequency verge.choose-signal
    verge.signal-tie verge.pool verge.helpers verge.permission verge.pool-details verge.opposition verge.opposition-value
    verge.opposing-dice verge.opponent verge.conflict-order verge.buy-dice verge.amplify verge.amplify-limits verge.winner
    verge.winner-tie verge.narrator verge.narrator-tie verge.bribe verge.bribe-details verge.win verge.price verge.loss
    verge.unopposed
  glossary: edgerunner.term.aspect edgerunner.term.base-stress edgerunner.term.boost edgerunner.term.consequence
    edgerunner.term.constraint edgerunner.term.effect edgerunner.term.entity edgerunner.term.fate-point edgerunner.term.hit
    edgerunner.term.humanity edgerunner.term.in-use edgerunner.term.invoke edgerunner.term.overstressed edgerunner.term.refresh
    edgerunner.term.shift edgerunner.term.stress edgerunner.term.taken-out edgerunner.term.threshold edgerunner.term.upgrade
    edgerunner.term.zone verge.term.ai verge.term.ally verge.term.amplify verge.term.bang verge.term.bribe verge.term.camera
    verge.term.cash-out verge.term.character verge.term.compile-phase verge.term.complication verge.term.control
    verge.term.dice verge.term.dice-pool verge.term.drain verge.term.edge verge.term.fade-to-black verge.term.focus-player
    verge.term.frequency verge.term.gm verge.term.genre verge.term.ideology verge.term.link-phase verge.term.load-phase
    verge.term.margin verge.term.network verge.term.node verge.term.noise verge.term.opponent verge.term.organization
    verge.term.person verge.term.player verge.term.points verge.term.power verge.term.reserve verge.term.run-phase
    verge.term.scene-goal verge.term.signal verge.term.strength verge.term.technology verge.term.theme verge.term.token
    verge.term.tone verge.term.tool verge.term.value verge.term.vote
  options: edgerunner.base-threshold edgerunner.largest-boost-only edgerunner.constraint-discount edgerunner.fate-points
    edgerunner.invoke-bonus edgerunner.track-boxes verge.starting-marks verge.extra-edges verge.marks-per-turn verge.use-points
    verge.points-per-turn verge.bang-points verge.drain-points verge.people-rounds verge.extra-people-rounds verge.cash-out-counts
    verge.cash-out-rate verge.income verge.weaken-uncontrolled verge.min-pool verge.min-opposing-dice verge.die-price
    verge.max-bought-dice verge.amplify-price verge.max-amplifies verge.strengthen-marks verge.mark-price verge.control-price
    verge.strengthen-price verge.destroy-price
  ideas: commercialism religion christianity buddhism islam 22nd-century-atheists government imperialism democracy
    communism monarchy oligarchy utilitarianism luddism digital-animism privacy ubiquitous-surveillance free-speech
    freedom-of-religion freedom-of-the-press right-to-bear-arms ludology hatred-of-technology torture hatred one-body-one-life
    votes-for-the-dead the-right-to-be-wrong sleep-is-theft repair-as-prayer rule-by-lottery the-seven-year-jubilee
    rivers-are-citizens compulsory-candour only-originals-inherit ubuntu-for-machines landlord-divinity gentle-extinctionism
    nothing-unrecorded-happened the-offline-sabbath altitude-is-virtue chosen-kin-over-blood maximum-wage radical-hospitality
    brand-feudalism the-unborn-must-consent pain-keeps-us-honest simulation-escapism neighbourhood-nationalism vendetta-by-contract
    cash-only-puritanism the-mandate-of-uptime glitch-mysticism term-limits-on-life stateless-and-proud potlatch-capitalism
    forgiveness-has-a-price mars-or-nothing let-the-sea-have-it child-suffrage actuarial-predestination everyone-is-replaceable
    the-duty-to-upgrade scar-pride honour-among-couriers abolition-of-surnames longing-for-1999 karma-audited leave-no-data
    gerontocracy whoever-fixes-it-owns-it the-last-human-job-is-sacred mercy-for-obsolete-minds fame-as-immortality
    boredom-as-resistance lifeboat-ethics squatters-chivalry the-market-is-alive filial-piety-forever mother-tongue-revival
    open-source-genomes quarantine-as-a-way-of-life beauty-is-a-public-utility no-face-no-trust the-hundred-year-plan
    dark-skies-militancy waiting-for-the-founder trial-by-audience every-copy-has-a-soul water-cannot-be-sold suspicion-of-happiness
    victimless-carnivory the-customer-is-always-guilty perpetual-carnival reparations-from-the-future amateurism
    ignorance-as-innocence homeland-in-the-cloud never-sign-anything emergency-without-end pilgrimage-on-foot animals-were-here-first
    the-commons-of-memory nobility-of-night-work somebody-must-be-to-blame doomsday-optimism marriage-by-annual-renewal
    hands-on-burial secret-societies neo-nanite-freemasons the-nanite-freemasons government-agencies u-s-government
    cia fbi corporations megasoft advanced-biotechnica-corp-abc channel-999 recreation-clubs international-chess-grandmasters
    meridian-police-department the-demons organ-repossession-unit lift-operators-union the-widows-lending-circle
    ministry-of-apologies lagos-orbital-freight the-deleted bureau-of-weights-and-memories hanseatic-league-revived
    grandmothers-against-drones second-opinion-pirate-radio tuvalu-in-exile the-understudies dabbawala-data-network
    smiling-ox-protein veterans-of-the-unaired-war office-of-the-last-census the-nine-landlords little-sisters-of-salvage
    pale-horse-life-assurance the-class-of-the-flood-year kowloon-reconstruction-society volunteer-fire-cartel alibis-while-you-wait
    the-retired-assassins-choir antarctic-land-registry recalled-childrens-league mbeki-daughters-bailiffs jury-duty-professionals
    the-tuesday-poisoners roof-farmers-militia department-of-lost-causes happy-ending-hospice-group cable-divers-of-djibouti
    the-unlicensed-midwives court-of-small-revenges andean-lithium-syndicate people-who-saw-the-ending mothers-of-the-uploaded
    sanitation-intelligence-corps the-analog-post golden-carp-casino-fleet neighbourhood-watch-armed society-for-cruelty-to-robots
    the-founders-forty-clones rent-strike-committee vatican-signals-directorate sleepwalkers-local-12 the-consolidated-orphanage
    monsoon-allocation-board fan-club-with-a-navy guild-of-human-witnesses bratislava-face-exchange the-loyal-opposition-ltd
    matatu-racing-kings seed-vault-mutineers tiny-giants-daycare friends-of-the-reactor the-bottom-percent polar-shipping-dynasty
    anonymous-donors-anonymous the-beta-testers royal-college-of-forgers last-mile-mercenaries sourdough-underground
    auditors-without-borders the-government-in-waiting kintsugi-body-works tenants-of-floor-88 church-of-the-second-draft
    pollinators-for-hire the-disbarred black-sea-amnesty-brokers lucha-libre-peacekeepers night-school-for-machines
    dunmore-family-pharmacy the-standing-inquiry ex-presidents-poker-night sahel-solar-caravans professional-mourners-guild
    lighthouse-keepers-of-the-net the-complaints-department harbour-pilots-brotherhood wetware-warranty-court pension-fund-with-an-army
    the-barefoot-actuaries zamboanga-raft-republic truth-and-rebranding-commission former-employees-of-the-month
    copper-thieves-cooperative the-shareholders-children mercy-flight-ambulance-raiders global-bingo-authority saints-relics-wholesale
    the-left-luggage-mafia archive-of-banned-smells deaf-hackers-supper-club novosibirsk-mammoth-ranchers the-interim-administration
    tear-gas-sommeliers hawala-of-the-ninth-gate stray-drone-rescue blackout-wardens prison-alumni-association the-quiet-carriage
    okavango-water-police champagne-survivalists translators-conspiracy pacific-garbage-prospectors the-twins-registry
    debtors-football-club institute-for-shorter-lives karaoke-parliament rival-branch-of-the-family eviction-theatre-troupe
    the-moons-creditors tower-crane-monks honest-rons-used-minds wives-of-the-same-man committee-for-public-calm
    samba-school-number-zero the-replacement-workers undersea-miners-benefit-fund prophecy-standards-agency laundromat-embassy-network
    kids-from-the-cooling-tower old-growth-defence-force tabloid-of-record sober-companions-inc the-thawed beekeepers-secret-service
    great-lakes-export-authority mutual-blackmail-society street-dentists-united the-organ-donor-aristocracy holiday-camp-for-dissidents
    librarians-armed-wing patent-trolls-of-delaware reindeer-herders-satellite-co the-missing-shift total-wellness-constabulary
    noodle-stall-stock-exchange heirs-of-the-lottery-winner flat-rate-kidnappers amazon-basin-legal-team the-permanent-wedding-party
    sewer-cartographers bank-of-unpaid-favours conscientious-defectors perfume-house-azoulay emergency-poets the-board-deceased
    tuk-tuk-cavalry foster-parents-for-ais carbon-bounty-hunters league-of-unremarkable-men ghost-kitchen-empire
    dike-reeves-of-new-zeeland the-studio-audience plague-ship-veterans inspectorate-of-dreams cousins-in-every-port
    ashgabat-marble-trust temp-agency-for-gods the-hunger-strikers-relay airport-natives museum-repatriation-crew
    gravediggers-credit-union boy-band-eleventh-lineup office-of-planned-accidents falconers-air-defence bengal-delta-boat-schools
    whistleblowers-retirement-home salt-flat-launch-collective the-algorithms-interpreters condominium-supreme-soviet
    knitting-circle-cryptographers good-neighbour-demolition the-wrongly-pardoned human-resources-the-gang transit-police-separatists
    cloud-seeders-rodeo two-star-reviewers order-of-the-unplugged-ear mapuche-fibre-company the-witness-relocation-town
    discount-resurrection-outlet parents-evening-junta scrap-admirals-of-alang free-university-of-the-subway the-oppositions-caterers
    insomniacs-voting-bloc bodyguards-on-strike tallinn-backup-government rat-catchers-by-appointment the-sponsors
    gardeners-of-the-exclusion-zone lost-property-liberation-front ice-merchants-of-karachi daughters-of-the-test-group
    vending-machine-confederacy ringside-surgeons william-michael-all knight-carson t55-the-ai aliana-light edwin
    cleopatra-cambridge bartleby-deathover mandy-ulsted the-puppet-master reincarnated-elvis god bisi-oyelaran dagny-thorsrud
    father-ignatius-pham wojtek-brzoza auntie-comfort halloran-teague noor-haddadin tupaq-mamani gwendolyn-achterberg
    little-tax seong-ja-pyo rufus-adeyinka-bell ilse-vandersloot paloma-iturbe dov-perlmutter kanoa-kealoha zsofia-halmi
    unit-marjorie tariq-boulos precious-dlamini osvaldo-quiroga yeva-hrytsenko bao-loc-tran henrietta-crake juniper-two
    farrokh-daruwalla sergeant-ama-boateng laszlo-feher mehwish-qureshi old-man-firmware cosima-bellandi temir-zhaksybekov
    ngaire-paewai desmond-achebe-roy the-infanta ruta-kalnins joaquim-serrao hyacinth-marsh anselm-okoro kiku-arakawa
    boris-the-landlord samira-mint-ely percival-ng itzel-canul gunnar-eide madame-zephyrine kwabena-frimpong orla-devaney
    rashid-al-khoury pilar-echeverria deacon-slow thandeka-zungu mikko-rautio lakshmi-venkataraman cornelius-mbatha
    saoirse-nakagawa eightball ottoline-graff yusuf-demirci consolata-wanjiru benedikt-sauer marisol-quispe uncle-lau
    tamsin-oduya agnieszka-wrona dutch-pruitt nasrin-tabrizi elmer-tubbs folasade-coker ravi-thapa grandmother-server
    lucho-barrientos ingeborg-stahl chidi-nwachukwu mei-ling-fontaine tobiah-yoder zuleika-marchetti arkady-belkin
    hinewai-tuhoro sunday-okon philippa-strang babak-farahani nobodys-denise esteban-urrutia wanda-kowalczyk jamal-whitlock
    sachiko-umeda casimir-dudek adaeze-umeh mungo-baird leilani-faleolo doctor-placebo oyuna-batbayar fitzgerald-amadi
    rosalind-teo hamza-cherif birgitta-lund nacho-villalobos yetunde-balogun corporal-biscuit anatole-diouf shirin-mirzoeva
    walt-kaminski xiomara-peralta idris-bangura maud-lefebvre kenji-oshiro-diaz tigist-alemu norris-appiah parveen-akhtar
    stig-halvorsen the-late-mrs-abara luzviminda-reyes otto-nakamura fatoumata-keita clement-roux dilnoza-karimova
    big-sympathy anouk-verhaegen somchai-rattana greta-moosbrugger malik-toussaint ines-carvajal pavlo-sirko hadiza-garba
    lorcan-tierney yuna-baek augustin-habimana miss-direction renata-sobol tevita-fonua ximena-arrieta horace-pell
    zainab-conteh matthias-oberholt pooja-bhandari ulysses-tan marit-gaup ibrahim-sesay dolores-umpierre kid-voltage
    eszter-bodnar nikhil-rao amparo-lucero fergus-oyama salome-beridze jericho-banks thuy-dang leopold-mwangi version-six
    carmela-esposito anwar-siddiqui bronwen-pryce diego-tzoc hannelore-voigt svetlana-pak emeka-duru tallulah-reed
    gaspard-ilunga rivka-adler half-price-hal aigerim-sadykova winston-chin-loy nomvula-khoza piet-terblanche teodor-vasile
    josefa-naivalu murray-feld catarina-brandao the-tenant hyun-woo-seok odile-ngoma alistair-crumb margit-szalai
    eudora-blount arjun-gill solveig-aune cheikh-ndiaye pearl-yamashiro blessing-eze captain-receipt ana-lucia-prado
    khadija-benali torvald-nyman wilhelmina-sloat rafi-chowdhury evangeline-tull moses-lokiru chiara-lombardo jun-dimaculangan
    sister-static beatrix-oyelowo vikram-sandhu liesl-amankwah yolanda-pike takumi-endo marguerite-sow polite-victor
    nadira-hamidi imelda-sarmiento efua-quansah baby-doe-40 lev-gurin roimata-hale tomasz-ptak space-station near-earth-orbit
    meridian-city vatican-vr-cathedral mainframe-221 1400-elm-street cyberspace low-orbit-station washington-dc
    bills-house 120-park-street-nyc the-drowned-financial-district gate-44-a-nation the-floor-between-floors svalbard-seed-casino
    the-last-phone-box cooling-tower-gardens the-permanent-traffic-jam hotel-for-the-legally-dead old-jakarta-low-tide
    the-camera-blind-spot tanker-town a-suburb-built-for-bomb-tests the-night-market-of-limbs embassy-of-the-ocean
    the-unfinished-space-elevator server-farm-hot-springs platform-zero the-founders-childhood-bedroom lake-chad-mirror-fields
    the-debtors-cruise-ship replica-venice-also-sinking the-faraday-bathhouse cemetery-with-visiting-hours the-ring-road-monastery
    disputed-parking-structure kinshasa-launch-yards the-warm-end-of-the-morgue an-abandoned-online-world the-quarantine-riviera
    shadow-of-the-sunshade ninety-storey-pig-farm the-border-down-main-street atacama-listening-post the-executive-forest
    bunker-timeshare laundry-under-the-parliament the-stadium-refuge museum-of-working-people the-sea-walls-wet-side
    drone-graveyard the-train-that-never-stops mumbai-upper-deck the-free-sample-district lunar-retirement-village
    confession-booth-9 the-landfill-mines rooftop-airstrip a-village-of-paid-extras the-returns-warehouse trieste-freeport-vaults
    the-last-glacier the-condemned-old-quarter the-organ-orchard motel-at-the-cable-landing the-evacuated-capital
    sky-burial-helipad the-all-night-courthouse storm-drain-ballroom the-street-that-isnt-mapped oil-rig-university
    the-waiting-room baikonur-flea-market zoo-of-failed-products the-mangrove-labyrinth company-beach the-radio-quiet-valley
    capsule-block-6-000 the-ex-dictators-aquarium pawnshop-row timbuktu-data-library the-burning-coal-seam penthouse-with-no-door
    the-neutral-noodle-bar dry-dock-cathedral the-childrens-quarter wind-farm-penal-colony the-showroom-city nuuk-boomtown
    underpass-of-lost-saints the-clinic-behind-the-arcade salt-mine-archive the-toll-stairs crater-lake-estates
    the-airship-slums where-the-satellites-fall the-dead-mall-commune panamas-second-canal the-simulated-hometown
    tax-haven-on-stilts the-hospitals-closed-wing valparaiso-cable-cars the-rehearsal-battlefield greenhouse-sea-of-almeria
    the-room-where-its-still-2031 ferry-between-two-wars the-public-oxygen-park bottom-of-the-lift-shaft bulging-muscles
    hyperintelligence charisma eidetic-memory hive-mind lightning-reflexes bullshit-detector pediatric-cybersurgeon
    legally-a-corporation forgettable-face never-sleeps out-of-warranty diplomatic-immunity allergic-to-networks
    older-than-the-records famous-in-one-building cannot-feel-fear perfect-credit raised-by-customer-service speaks-only-in-quotations
    three-seconds-of-lag smells-of-rain too-big-to-fail mostly-replacement-parts born-in-orbit contagious-calm sees-in-wi-fi
    under-a-gag-order beloved-by-strays twice-declared-dead ad-supported keeps-every-promise unphotographable a-strangers-muscle-memory
    radioactive-slightly royal-blood-bought immune-to-advertising always-being-recorded handmade runs-hot knows-everyones-mother
    one-payment-behind bulletproof-manners fluent-in-machine sole-survivor glows-when-lying built-for-another-war
    incurably-hopeful wanted-in-nine-time-zones ages-in-bursts cheap-to-bribe sacred-to-somebody home-brewed-organs
    reads-lips-and-ledgers no-fingerprints haunted-by-a-prior-owner breathes-water terrible-luck-insured a-voice-people-obey
    factory-settings secretly-two-people unbeaten-at-cards dying-very-slowly off-the-grid-since-birth patient-as-a-glacier
    remote-operated blessed-by-an-algorithm nothing-left-to-repossess walks-through-checkpoints knew-the-old-coastline
    pirated-education tastes-electricity addiction apocalypse nonstandard-spacetime day-nine-of-the-blackout takeover-bid-for-a-church
    the-heir-has-two-bodies the-machines-walk-out an-election-nobody-entered the-sea-wall-is-weeping product-recall-on-hearts
    ceasefire-for-the-cup-final one-dream-citywide a-run-on-the-memory-bank the-ransom-was-paid-twice forty-days-without-rain
    all-debts-wiped-by-mistake a-funeral-with-no-corpse the-police-contract-expires refugees-from-orbit every-secret-leaks-at-noon
    the-oracle-has-gone-quiet a-wedding-between-cartels quarantine-on-one-floor the-dead-vote-as-a-bloc gold-rush-in-the-landfill
    a-coup-sponsored the-free-trial-ends-tonight children-stop-speaking two-cities-claim-one-street the-founder-wakes-up
    bread-riots-on-floor-90 an-amnesty-with-a-catch the-satellites-are-falling custody-battle-over-an-ai a-miracle-on-camera
    the-stand-in-wont-leave rent-doubles-on-monday a-plague-of-honesty tolls-paid-in-memories siege-of-the-data-centre
    demolition-at-dawn too-many-confessions currency-dies-at-midnight a-signal-from-the-seabed the-army-is-unpaid
    festival-of-masks a-cure-too-cheap-to-sell a-million-extra-citizens coolant-rationing the-hostages-like-it-here
    an-audit-from-head-office the-bees-came-back-wrong trial-of-a-dead-mans-copy a-border-moves-overnight a-compulsory-update
    mutiny-on-the-night-shift a-ship-ten-years-late the-wheat-needs-a-login bidding-war-for-a-witness no-deaths-since-march
    the-mob-goes-public an-eclipse-unscheduled evacuation-by-credit-score two-towns-swap-names a-truce-nobody-announced
    the-translators-are-lying squatters-in-the-afterlife manhunt-for-a-rumour the-old-river-returns succession-by-talent-show
    first-snow-in-fifty-years the-war-is-cancelled nanotechnology plasma-physics biofuels virtual-reality holographic-hyperreality
    cybernetic-organ-replacement disposable-bodies genegeneering subliminal-behaviour-modification-advertising androids
    rfid antimatter chaotic-systems self-replicating-devices universal-internet-connectivity self-improving-software
    zombie-brainframe brainframe nanite-construction holographic-reality mind-control-lasers cyborgs transferable-sleep
    pain-outsourcing subpoenaed-dreams hereditary-passwords rain-on-subscription concrete-that-heals-over-doors
    grief-vaccine ten-second-foresight contagious-languages skill-transfusions coral-grown-housing orbital-daylight-mirrors
    whale-song-translation compressed-prison-sentences photosynthetic-skin municipal-wombs exact-death-dates faces-under-copyright
    fungal-telephony memory-escrow mosquito-borne-medicine time-shared-bodies self-enforcing-contracts conscience-implants
    simulated-electorates walls-that-replay-old-sound human-hibernation perishable-money steerable-typhoons blocking-people-in-real-life
    livestock-that-can-consent emotion-dubbing archives-stored-in-bloodlines buildings-that-migrate infallible-matchmaking
    gills-for-dockworkers the-equatorial-skyhook prescription-luck posthumous-employment smell-broadcasting childhood-in-eighteen-months
    plastic-eating-mould kitchen-table-fusion loyalty-drugs pigeon-surveillance-grid undo-for-the-last-minute ink-that-changes-its-story
    detachable-senses artificial-nostalgia swarm-surgery bullets-that-need-a-warrant autopilot-for-the-workday tap-water-software-updates
    lossy-teleportation extinct-species-to-order silence-fields ancestor-emulation blood-that-pays-tolls earthquake-scheduling
    shared-nervous-systems anonymity-gas age-swapping mail-from-next-week custom-allergies seed-with-a-kill-switch
    courtroom-telepathy ownerless-companies asteroid-towing faith-on-a-dial edible-textbooks phantom-limbs-that-work
    understudy-clones heartbeat-radar cities-printed-overnight stratospheric-shade personalised-history gut-flora-passports
    warships-crewed-by-octopuses lullaby-weapons the-end-of-encryption tattoos-that-testify voice-transplants attention-mining
    imaginary-friends-for-adults deep-crust-railways reversible-death-once sony-praystation kunda-4500-motorcycle
    gzk-v19-advanced-processor-cyberdeck loaded-dice mobile-phone brainframe-2000 networld the-mayors-spare-body
    a-gun-that-remembers the-last-paper-banknote half-an-encryption-key an-unregistered-kidney the-original-terms-of-service
    a-jar-of-real-honey black-box-from-flight-60 the-founders-frozen-head a-blank-passport-still-warm grandmothers-voiceprint
    the-master-recall-switch eleven-missing-minutes a-seed-that-breeds-true the-uncounted-ballot-box secondhand-eyes
    a-map-of-the-blind-spots the-only-copy-of-a-child wedding-ring-with-a-wiretap the-deed-to-the-rain a-pre-signed-pardon
    the-cursed-prototype suitcase-of-antibiotics a-live-tiger the-resignation-letter mask-of-a-wanted-man one-seat-on-the-last-shuttle
    the-strike-fund a-song-that-opens-doors typewriter-with-a-body-count the-donor-list an-heirloom-pacemaker the-unsent-evacuation-order
    bottled-pre-war-air a-satellite-nobody-claims the-saints-prosthetic-hand container-7731 a-doll-that-took-notes
    the-antidote-expired someone-elses-first-kiss the-floodgate-crank a-winning-ticket-bloodied the-emperors-hearing-aid
    quilt-stitched-with-source-code a-police-badge-rented the-second-set-of-books ashes-that-fail-a-dna-test the-armoured-ice-cream-van
    a-vial-of-the-old-flu prayer-wheel-mining-rig the-golden-share an-honest-mirror the-lost-season-finale keys-to-a-demolished-house
    a-meteorite-with-a-serial-number the-judges-sleep-log homemade-reactor a-coat-of-stolen-faces the-peace-treaty-draft-two
    dog-tags-for-a-drone a-bonsai-older-than-the-state the-dead-mans-handle lifetime-bus-pass a-contract-written-on-skin
    the-benin-bronze-hollow radio-tuned-to-tomorrow the-last-working-lift a-crate-of-left-hands the-whistleblowers-tooth
    embryo-with-a-title a-chess-game-by-post the-universal-remote ransom-in-coffee-beans a-submarine-slightly-used
    the-apology-tape spare-key-to-the-moon a-bullet-with-a-receipt the-family-algorithm umbrella-that-jams-cameras
    a-diary-in-a-dead-language the-counterfeit-sunrise six-hours-of-admin-access a-violin-grown-from-bone the-recipe-for-the-ration-bar
    talking-drum-modem a-photograph-of-the-stars the-hostages-goldfish sealed-adoption-file a-crown-flat-packed
    the-unexploded-advertisement carrier-pigeon-wounded an-invitation-for-two the-referees-little-book bag-of-unmarked-years
    a-phone-that-only-rings the-plague-doctors-sample-case stolen-weather-forecast a-kite-with-a-warhead the-citys-off-switch
    fathers-toolbox a-perfect-forged-alibi
  verbs: likes loves adores appreciates hates loathes fears trusts feels-for resents envies is-homesick-for is-ashamed-of
    mourns cannot-forgive is-terrified-of-losing is-loyal-to terrifies wants needs desires prefers eschews thinks-they-want
    wants-to-ruin wants-to-replace covets is-addicted-to wants-out-of would-die-for has owns employs holds-the-patent-on
    holds-the-deed-to has-a-monopoly-on has-a-stake-in belongs-to is-pledged-to has-the-only-key-to is-heir-to lays-claim-to
    thinks-about believes doubts believes-in suspects worships underestimates blames is-sacred-to contradicts justifies
    is-taboo-in recognizes affirms forgets ignores knows knows-the-truth-about remembers denies-all-knowledge-of
    has-no-record-of is-the-symbol-of is-immune-to passes-for consists-of contains is-a-kind-of is-a-front-for is-built-on
    lies-beneath houses is-the-missing-part-of is-a-heresy-of runs-on is-a-forgery-of is-the-back-door-to perceives
    sees sees-through hears smells is-blind-to is-invisible-to overlooks haunts shows-the-way-to holds-the-secret-of
    reveals-the-flaw-in is-married-to works-for does-not-speak-with vehemently-opposes owes depends-on answers-to
    is-the-public-face-of is-banned-from is-wanted-by is-the-last-hope-of forbids thrives-in is-the-stronghold-of
    has-a-hold-over is-the-rival-of incriminates is-useless-without destroys kills designs invents creates operates
    leads manages uses exploits chases seeks is-trying-to-kill is-trying-to-buy runs taunts writes manufactures
    protects blackmails sleeps-with spies-on secretly-funds launders-money-for informs-on impersonates hunts shelters
    smuggles sabotages preaches recruits-from infiltrates is-suing steals-from lies-to covers-for experiments-on
    is-evicting censors investigates bribes is-slowly-killing keeps-watch-over poisons powers spreads undermines
    is-replacing feeds-on divides radicalizes demands-the-end-of enriches jams unlocks leaks-into is-swallowing
    supplies draws-pilgrims-to breeds outlaws guards hides-in is-rewriting trains tracks enforces is-losing-ground-to
    makes-a-relic-of tempts counterfeits created designed invented founded begat gave-birth-to married retired-from
    quit killed resigned-from joined saved dated betrayed raised framed abandoned stole escaped-from bankrupted
    testified-against was-cloned-from renounced grew-up-in pawned rebuilt gave-rise-to began-in was-found-in disproved
    inspired split-from survived seceded-from left-for-dead
  prompts: verge.camera.hands verge.camera.security-feed verge.camera.skyline verge.camera.reflection verge.camera.sound-first
    verge.camera.advert verge.camera.smell verge.camera.light verge.camera.bystander verge.camera.aftermath verge.camera.meal
    verge.camera.overlay verge.camera.weather verge.camera.long-take verge.camera.split-screen verge.camera.pocket
    verge.camera.slow-motion verge.camera.news verge.camera.child verge.camera.repair verge.camera.silence verge.camera.flashback
    verge.camera.crowd verge.camera.graffiti verge.camera.voice-over verge.camera.drone verge.camera.threshold verge.camera.scar
    verge.camera.music verge.camera.montage verge.camera.listener verge.camera.price-tag verge.camera.animal verge.camera.splash-page
    verge.camera.empty-chair verge.camera.last-shot verge.complication.debt verge.complication.witness verge.complication.devotion
    verge.complication.warrant verge.complication.impostor verge.complication.heir verge.complication.prophecy verge.complication.side-effect
    verge.complication.scapegoat verge.complication.parent verge.complication.recruiter verge.complication.biographer
    verge.complication.grudge verge.complication.rescue verge.complication.property verge.complication.evidence
    verge.complication.dependant verge.complication.informer verge.complication.contract verge.complication.erasure
    verge.complication.ex verge.complication.apprentice verge.complication.patron verge.complication.heretic verge.complication.test-subject
    verge.complication.mourner verge.complication.rival verge.complication.false-memory verge.complication.landlord
    verge.complication.mascot verge.complication.confession verge.complication.forecast verge.complication.bodyguard
    verge.complication.key verge.complication.sibling verge.complication.trust
  steps: technologies ideologies organizations people tie-ins
  goals: control strengthen weaken create-node create-edge destroy
  effects: boost-skill boost-consequence new-consequence accelerate-recovery replace-skill extra-action control-entity
    custom
  constraints: action opposing-skill stress-track range target stress-level external delayed
  skills: assets athletics biotech business charm close-combat composition cultures deception driving electronics
    empathy firearms hacking intimidation leadership mechanics medical net-smarts performance piloting programming
    research science stealth streetwise survival combat mental mobility net social technology strategy anti-air
  tracks: cool humanity reputation
  actions: challenge contest assessment move attack defend maneuver recover resist continue
  ladder: catastrophic abysmal terrible poor mediocre average decent good great superb fantastic epic legendary
  slots: mild moderate severe
  time-track: instant a-few-moments half-a-minute a-minute a-few-minutes 15-minutes half-an-hour an-hour a-few-hours
    an-afternoon a-day a-few-days a-week a-few-weeks a-month a-quarter half-a-year a-year a-few-years a-decade a-lifetime
  entities: faction extra goon mob
  vocabulary: ignored abbreviations numbers openers joiners leads plus grant raise bonus onto rolls track-word boosted
    consequence shifts more heals healing sooner quick use instead each-exchange control level against foe zones
    range-word myself somebody-else allies helpers topics helps hurts deeds be unmarked no-stress overstressed acting
    reserved boost-skill boost-for-allies boost-consequence new-consequence accelerate-recovery replace-skill replace-for-an-action
    extra-action extra-action-of-a-type control-entity custom skill-used paying-track mob-level stated-stress action
    opposing-skill defend-against resist-a-skill defend-against-attacks stress-track action-on-a-track range target
    action-on-a-target stress-level external allies-acting delayed plus-one-slot plus-one-action swap-for mob-of
    whose-skill for-a-topic at-enemies acting-on-enemies negation second-skill alternatives span-of-ranges how-often
    incoming-attack bare-track bare-others for-whom every-skill
