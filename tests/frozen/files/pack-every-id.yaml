options:
- {id: edgerunner.base-threshold, value: 0}
- {id: edgerunner.largest-boost-only, value: false}
- {id: edgerunner.constraint-discount, value: 1}
- {id: edgerunner.fate-points, value: 5}
- {id: edgerunner.invoke-bonus, value: 2}
- {id: edgerunner.track-boxes, value: 10}
- {id: verge.starting-marks, value: 1}
- {id: verge.extra-edges, value: 1}
- {id: verge.marks-per-turn, value: 3}
- {id: verge.use-points, value: false}
- {id: verge.points-per-turn, value: 4}
- {id: verge.bang-points, value: 1}
- {id: verge.drain-points, value: 2}
- {id: verge.people-rounds, value: 2}
- {id: verge.extra-people-rounds, value: 1}
- {id: verge.cash-out-counts, value: power}
- {id: verge.cash-out-rate, value: 1}
- {id: verge.income, value: 3}
- {id: verge.weaken-uncontrolled, value: false}
- {id: verge.min-pool, value: 1}
- {id: verge.min-opposing-dice, value: 1}
- {id: verge.die-price, value: 1}
- {id: verge.max-bought-dice, value: 3}
- {id: verge.amplify-price, value: 2}
- {id: verge.max-amplifies, value: 3}
- {id: verge.strengthen-marks, value: 1}
- {id: verge.mark-price, value: 1}
- {id: verge.control-price, value: 1}
- {id: verge.strengthen-price, value: 1}
- {id: verge.destroy-price, value: 1}
- {id: verge.goals-after-loss, value: false}
rules:
- {id: edgerunner.ours-0, chapter: edgerunner.chapter.upgrades, title: Ours 0, text: Ours.}
- {id: edgerunner.ours-1, chapter: edgerunner.chapter.effects, title: Ours 1, text: Ours.}
- {id: edgerunner.ours-2, chapter: edgerunner.chapter.constraints, title: Ours 2, text: Ours.}
- {id: edgerunner.ours-3, chapter: edgerunner.chapter.stress, title: Ours 3, text: Ours.}
- {id: edgerunner.ours-4, chapter: edgerunner.chapter.harm, title: Ours 4, text: Ours.}
- {id: edgerunner.ours-5, chapter: edgerunner.chapter.basics, title: Ours 5, text: Ours.}
- {id: verge.ours-6, chapter: verge.chapter.overview, title: Ours 6, text: Ours.}
- {id: verge.ours-7, chapter: verge.chapter.materials, title: Ours 7, text: Ours.}
- {id: verge.ours-8, chapter: verge.chapter.compile, title: Ours 8, text: Ours.}
- {id: verge.ours-9, chapter: verge.chapter.load, title: Ours 9, text: Ours.}
- {id: verge.ours-10, chapter: verge.chapter.link, title: Ours 10, text: Ours.}
- {id: verge.ours-11, chapter: verge.chapter.run, title: Ours 11, text: Ours.}
- {id: verge.ours-12, chapter: verge.chapter.resolution, title: Ours 12, text: Ours.}
- {id: verge.ours-13, chapter: verge.chapter.example, title: Ours 13, text: Ours.}
- id: verge.see-1
  chapter: verge.chapter.overview
  title: See 1
  text: Ours.
  related: [verge.premise, verge.network, verge.nodes, verge.unique-nodes, verge.edges, verge.direction, verge.verbs,
    verge.tense, verge.one-sided, verge.no-control-verb, verge.edge-limits, verge.marks]
- id: verge.see-2
  chapter: verge.chapter.overview
  title: See 2
  text: Ours.
  related: [verge.drain, verge.power, verge.value, verge.characters, verge.phases, verge.replay, verge.paper, verge.pens,
    verge.dice, verge.tokens, verge.friends, verge.play-space]
- id: verge.see-3
  chapter: verge.chapter.overview
  title: See 3
  text: Ours.
  related: [verge.genre, verge.tone, verge.themes, verge.limits, verge.table-calls, verge.override, verge.load,
    verge.bad-ideas, verge.ideas, verge.gm-load, verge.turn-order, verge.load-turn]
- id: verge.see-4
  chapter: verge.chapter.overview
  title: See 4
  text: Ours.
  related: [verge.new-nodes, verge.new-edges, verge.bangs, verge.own-work, verge.points, verge.load-details, verge.technologies,
    verge.ideologies, verge.organizations, verge.people, verge.people-rounds, verge.tie-ins]
- id: verge.see-5
  chapter: verge.chapter.overview
  title: See 5
  text: Ours.
  related: [verge.load-check, verge.ties, verge.cash-out, verge.cash-out-total, verge.link, verge.gm-link, verge.auction,
    verge.reserve, verge.auction-details, verge.complications, verge.complication-arrow, verge.complication-details]
- id: verge.see-6
  chapter: verge.chapter.overview
  title: See 6
  text: Ours.
  related: [verge.change-character, verge.change-details, verge.turns, verge.gm-turn, verge.gm-tokens, verge.income,
    verge.stage, verge.camera, verge.role-play, verge.scene-goal, verge.effects, verge.control]
- id: verge.see-7
  chapter: verge.chapter.overview
  title: See 7
  text: Ours.
  related: [verge.control-details, verge.strengthen, verge.weaken, verge.rival-character, verge.spent-edge, verge.create-node,
    verge.created-node, verge.create-edge, verge.destroy, verge.destroy-details, verge.bundling, verge.scene-details]
- id: verge.see-8
  chapter: verge.chapter.overview
  title: See 8
  text: Ours.
  related: [verge.pacing, verge.absent-player, verge.late-player, verge.story-end, verge.conflict, verge.signal,
    verge.strength, verge.frequency, verge.choose-signal, verge.signal-tie, verge.pool, verge.helpers]
- id: verge.see-9
  chapter: verge.chapter.overview
  title: See 9
  text: Ours.
  related: [verge.permission, verge.helping, verge.pool-details, verge.opposition, verge.opposition-value, verge.opposing-dice,
    verge.opponent, verge.conflict-order, verge.buy-dice, verge.amplify, verge.amplify-limits, verge.winner]
- id: verge.see-10
  chapter: verge.chapter.overview
  title: See 10
  text: Ours.
  related: [verge.winner-tie, verge.narrator, verge.narrator-tie, verge.bribe, verge.bribe-details, verge.win, verge.price,
    verge.loss, verge.after-loss, verge.unopposed, verge.objecting, verge.harder-game]
- id: verge.see-11
  chapter: verge.chapter.overview
  title: See 11
  text: Ours.
  related: [verge.example, verge.term.ai, verge.term.ally, verge.term.amplify, verge.term.bang, verge.term.bribe,
    verge.term.camera, verge.term.cash-out, verge.term.character, verge.term.compile-phase, verge.term.complication,
    verge.term.control]
- id: verge.see-12
  chapter: verge.chapter.overview
  title: See 12
  text: Ours.
  related: [verge.term.dice, verge.term.dice-pool, verge.term.drain, verge.term.edge, verge.term.fade-to-black,
    verge.term.focus-player, verge.term.frequency, verge.term.gm, verge.term.genre, verge.term.ideology, verge.term.link-phase,
    verge.term.load-phase]
- id: verge.see-13
  chapter: verge.chapter.overview
  title: See 13
  text: Ours.
  related: [verge.term.margin, verge.term.network, verge.term.node, verge.term.noise, verge.term.opponent, verge.term.organization,
    verge.term.person, verge.term.player, verge.term.points, verge.term.power, verge.term.reserve, verge.term.run-phase]
- id: verge.see-14
  chapter: verge.chapter.overview
  title: See 14
  text: Ours.
  related: [verge.term.scene-goal, verge.term.signal, verge.term.strength, verge.term.technology, verge.term.theme,
    verge.term.token, verge.term.tone, verge.term.tool, verge.term.value, verge.term.vote]
- id: edgerunner.see-15
  chapter: edgerunner.chapter.upgrades
  title: See 15
  text: Ours.
  related: [edgerunner.upgrade, edgerunner.aspect, edgerunner.guises, edgerunner.what-counts, edgerunner.effects-first,
    edgerunner.design, edgerunner.effect, edgerunner.boost-skill, edgerunner.boost-track, edgerunner.boost-humanity,
    edgerunner.track-details, edgerunner.boost-consequence]
- id: edgerunner.see-16
  chapter: edgerunner.chapter.upgrades
  title: See 16
  text: Ours.
  related: [edgerunner.new-consequence, edgerunner.new-consequence-stress, edgerunner.consequence-scope, edgerunner.accelerate-recovery,
    edgerunner.accelerate-stress, edgerunner.slot-details, edgerunner.replace-skill, edgerunner.replace-details,
    edgerunner.extra-action, edgerunner.control-entity, edgerunner.entity-stress, edgerunner.custom]
- id: edgerunner.see-17
  chapter: edgerunner.chapter.upgrades
  title: See 17
  text: Ours.
  related: [edgerunner.constraints, edgerunner.action, edgerunner.opposing-skill, edgerunner.opposing-in-conflict,
    edgerunner.stress-track, edgerunner.effective-range, edgerunner.target, edgerunner.stress-level, edgerunner.constraint-timing,
    edgerunner.external, edgerunner.delayed, edgerunner.delayed-charge]
- id: edgerunner.see-18
  chapter: edgerunner.chapter.upgrades
  title: See 18
  text: Ours.
  related: [edgerunner.one-of-each, edgerunner.not-constraints, edgerunner.empty-constraint, edgerunner.stress,
    edgerunner.hit, edgerunner.opponent-hit, edgerunner.negative-stress, edgerunner.absorb, edgerunner.automatic,
    edgerunner.stacking, edgerunner.whose-roll, edgerunner.harmless]
- id: edgerunner.see-19
  chapter: edgerunner.chapter.upgrades
  title: See 19
  text: Ours.
  related: [edgerunner.tracks, edgerunner.threshold, edgerunner.base-threshold, edgerunner.marking, edgerunner.taken-out,
    edgerunner.harm-details, edgerunner.boxes, edgerunner.consequences, edgerunner.invokes, edgerunner.invoke-details,
    edgerunner.clearing, edgerunner.recovery]
- id: edgerunner.see-20
  chapter: edgerunner.chapter.upgrades
  title: See 20
  text: Ours.
  related: [edgerunner.time-passing, edgerunner.dice, edgerunner.ladder, edgerunner.contest, edgerunner.skills,
    edgerunner.pyramid, edgerunner.unknown-skill, edgerunner.other-skills, edgerunner.full-character, edgerunner.supporting-cast,
    edgerunner.scene-actions, edgerunner.conflict-actions]
- id: edgerunner.see-21
  chapter: edgerunner.chapter.upgrades
  title: See 21
  text: Ours.
  related: [edgerunner.conflict, edgerunner.defend, edgerunner.recover, edgerunner.continue, edgerunner.kill, edgerunner.conflict-details,
    edgerunner.range, edgerunner.time-track, edgerunner.term.aspect, edgerunner.term.base-stress, edgerunner.term.boost,
    edgerunner.term.consequence]
- id: edgerunner.see-22
  chapter: edgerunner.chapter.upgrades
  title: See 22
  text: Ours.
  related: [edgerunner.term.constraint, edgerunner.term.effect, edgerunner.term.entity, edgerunner.term.fate-point,
    edgerunner.term.hit, edgerunner.term.humanity, edgerunner.term.in-use, edgerunner.term.invoke, edgerunner.term.overstressed,
    edgerunner.term.refresh, edgerunner.term.shift, edgerunner.term.stress]
- id: edgerunner.see-23
  chapter: edgerunner.chapter.upgrades
  title: See 23
  text: Ours.
  related: [edgerunner.term.taken-out, edgerunner.term.threshold, edgerunner.term.upgrade, edgerunner.term.zone]
