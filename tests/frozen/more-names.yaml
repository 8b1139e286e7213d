# Frozen: names added since those of names.yaml. Add to this file, and never regenerate it.
commands:
  neonpress build: --only= --only... --seats= --campaign= --logo= --lang=
  neonpress check: --lang=
  neonpress new: '#0=translation !#0 --ready= --lang='
  neonpress convert: '#0= !#0 -o= --output= !--output --lang= --pack= --pack...'
  neonpress cards: --back= --skip-bad --campaign= --logo= --lang=
  neonpress sheet: '!#0 --campaign= --logo= --lang='
  neonpress poster: --like= --watch --campaign= --logo= --lang=
  neonpress price: '!#0 --lang='
  neonpress roll edgerunner: --lang=
  neonpress roll verge: --lang=
  neonpress odds: '!#0 --lang='
  neonpress rule: '!#0 --lang='
  neonpress ideas: --lang=
  neonpress serve: --lang=
library:
  neonpress.Location: 4:row 5:title
  neonpress.Problem: '!message 3:suggestions'
  neonpress.load_content: 1:lang
  neonpress.verge.Event: '!type !text !rule 7:thrown_by'
  neonpress.verge.Game: 12:lost lost=False 13:evenings 14:up_next
  neonpress.verge.Move: '!type !text 6:example 7:fields'
  neonpress.verge.Node: '!name 7:formerly'
  neonpress.verge.Player: '!name 4:pen 5:absent absent=False 6:late late=False'
  neonpress.verge.next_in_full: 0:game !game 1:catalog !catalog 2:limits
  neonpress.edgerunner.Character: '!name 10:picture 11:role role= 12:notes notes= 13:kind kind= 14:level 15:copies copies=1'
  neonpress.edgerunner.Upgrade: '!aspect !effect 7:note note= 8:picture'
  neonpress.edgerunner.chance_taken_out: '!character !situation !catalog most_steps most_steps=200000'
  neonpress.verge.actions.WriteNode: 0:name !name 1:kind 2:marks 3:author by override override=False type=write-node
  neonpress.verge.actions.WriteEdge: 0:edge !edge 1:marks 2:author by override override=False type=write-edge
  neonpress.verge.actions.Rename: 0:name !name 1:target 2:player 3:title title=False by override override=False type=rename
  neonpress.verge.actions.AddPlayer: 0:name !name 1:gm gm=False 2:position by override override=False type=add-player
  neonpress.verge.actions.RemovePlayer: 0:player !player by override override=False type=remove-player
  neonpress.verge.actions.SetSeat: 0:player !player 1:absent 2:gm 3:position by override override=False type=set-seat
  neonpress.verge.actions.SetCharacter: 0:player !player 1:node by override override=False type=set-character
  neonpress.verge.actions.SetTurn: 0:player !player by override override=False type=set-turn
  neonpress.verge.actions.SetPhase: 0:phase !phase 1:step 2:first by override override=False type=set-phase
fields:
  upgrades: upgrades.effect.name upgrades.picture upgrades.note upgrades.doubt upgrades.suggestions.line upgrades.suggestions.stress
    upgrades.suggestions.text back
  characters: characters.picture characters.kind characters.kind=extra characters.kind=goon characters.kind=mob characters.level
    characters.copies characters.role characters.notes back
  network: players.pen players.absent players.late nodes.formerly next evenings.title evenings.changes.type evenings.changes.type=new-node
    evenings.changes.type=new-edge evenings.changes.type=marks evenings.changes.type=control evenings.changes.type=destroy
    evenings.changes.type=rename evenings.changes.type=tokens evenings.changes.type=character evenings.changes.type=join evenings.changes.type=leave
    evenings.changes.type=next evenings.changes.node evenings.changes.edge.from evenings.changes.edge.verb evenings.changes.edge.to
    evenings.changes.player evenings.changes.marks evenings.changes.tokens evenings.changes.was lost
  pack: campaign logo language translation rules.brief rules.questions words synonyms.id synonyms.term synonyms.words verbs.plural
    effects.in_use_limited effects.trigger entities.profile.aspects entities.profile.ratings entities.profile.categories entities.profile.tracks
    entities.profile.threshold entities.profile.points entities.profile.usual_slots entities.profile.consequence categories.id
    categories.name categories.aliases categories.source categories.source=book categories.source=author categories.source=house
    categories.motif categories.motif=gears categories.motif=cells categories.motif=lattice categories.motif=helix categories.motif=target
    categories.motif=pills categories.motif=drone categories.motif=crowd categories.motif=circuit categories.accent cues.id
    cues.role cues.role=words cues.role=ignored cues.role=harmless cues.role=condition cues.role=preposition cues.role=giver
    cues.role=taker cues.role=source cues.role=plain cues.role=form cues.role=clause cues.role=detail cues.role=stated-stress
    cues.role=note cues.role=refusal cues.effect cues.constraints cues.skill cues.refusal cues.caution cues.wordings vocabulary.role=note
  GET /v1/chapters: ''
  POST /v1/verge/rolls: lang
  POST /v1/verge/conflicts: lang
  POST /v1/verge/reports: lang
  POST /v1/verge/quotes: lang
  POST /v1/verge/actions: action.type=write-node action.type=write-edge action.type=rename action.type=add-player action.type=remove-player
    action.type=set-seat action.type=set-character action.type=set-turn action.type=set-phase action.author action.title action.gm
    action.position action.absent action.step actions.type actions.type=start actions.type=add-node actions.type=add-edge
    actions.type=mark actions.type=end-turn actions.type=extra-round actions.type=skip-round actions.type=accept-network actions.type=reload
    actions.type=nominate actions.type=bid actions.type=pass actions.type=complicate actions.type=declare actions.type=contest
    actions.type=withdraw actions.type=buy-dice actions.type=roll actions.type=choose-signal actions.type=amplify actions.type=offer-bribe
    actions.type=answer-bribe actions.type=apply actions.type=set-tokens actions.type=set-marks actions.type=set-controller
    actions.type=erase actions.type=cancel actions.type=write-node actions.type=write-edge actions.type=rename actions.type=add-player
    actions.type=remove-player actions.type=set-seat actions.type=set-character actions.type=set-turn actions.type=set-phase
    actions.phase actions.phase=load actions.phase=link actions.phase=run actions.first actions.by actions.override actions.name
    actions.kind actions.kind=technology actions.kind=ideology actions.kind=organization actions.kind=person actions.kind=place
    actions.kind=thing actions.edge.from actions.edge.verb actions.edge.to actions.node actions.mark actions.mark=! actions.mark=?
    actions.character actions.tokens actions.permission actions.goal actions.count actions.dice actions.frequency actions.effect
    actions.accept actions.shares actions.player actions.marks actions.author actions.title actions.gm actions.position actions.absent
    actions.step play_on pass_at pass_at=objection pass_at=buy pass_at=signal pass_at=amplify pass_at=bribe stop_at stop_at=objection
    stop_at=buy stop_at=roll stop_at=signal stop_at=amplify stop_at=bribe stop_at=apply lang
  POST /v1/verge/goals: game player node edge.from edge.verb edge.to through willing permission limit offset options lang
  GET /v1/verge/games: ?limit ?offset
  GET /v1/verge/games/{id}: ''
  GET /v1/verge/random-game: ?seats ?seed
  POST /v1/edgerunner/prices: effect.name note doubt suggestions.line suggestions.stress suggestions.text lang
  POST /v1/edgerunner/hits: lang
  POST /v1/edgerunner/dice: lang
  POST /v1/edgerunner/rolls: lang
  POST /v1/edgerunner/actions: lang
  POST /v1/files: ?format=txt ?skip_bad ?text
  POST /v1/print/cards: ?skip_bad ?campaign
  POST /v1/print/sheet: ?campaign
  POST /v1/print/poster: ?campaign
  POST /v1/print/text: text lang
  GET /v1/kit: ?pages ?paper ?paper=a4 ?paper=letter ?theme
  GET /v1/kit/{file}: ?campaign ?seats
  POST /v1/print/kit: ?file ?paper ?paper=a4 ?paper=letter ?theme ?campaign ?seats
ids:
  chapters: verge.chapter.example
  rules: edgerunner.full-character edgerunner.supporting-cast verge.rival-character verge.spent-edge verge.created-node verge.absent-player
    verge.late-player verge.story-end verge.helping verge.after-loss verge.objecting verge.harder-game verge.example
  options: verge.goals-after-loss
  categories: bionics biotech nanotech dna training pharmaceuticals equipment social
  vocabulary: spellings note
