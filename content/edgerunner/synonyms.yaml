synonyms:
  - id: edgerunner.upgrade
    term: upgrade
    words: [implant, cyberware, chrome, augment, augmentation, aug, mod, cybernetic, enhancement, bioware, ware]
  - id: edgerunner.constraint
    term: constraint
    words: [limit, limitation, restriction, condition, drawback, downside, discount, restrict]
  - id: edgerunner.boost
    term: boost
    words: [bonus, buff, plus, increase, raise, improve]
  - id: edgerunner.hit
    term: hit
    words: [damage, harm, hurt, dmg]
  - id: edgerunner.stress
    term: stress
    words: [cost, price, expensive, strain]
  - id: edgerunner.consequence
    term: consequence
    words: [wound, injury, condition, scar]
  - id: edgerunner.clear
    term: clear
    words: [heal, go away, reset, recover, erase, wipe, remove, come back, wear off]
  - id: edgerunner.recovery
    term: recovery
    words: [healing, heal, regeneration, regen]
  - id: edgerunner.absorb
    term: absorb
    words: [soak, reduce, cancel, mitigate, tank, avoid, lower]
  - id: edgerunner.taken-out
    term: taken out
    words: [knocked out, ko, die, dead, defeated, down, unconscious, cyberpsychosis, go crazy, drop]
  - id: edgerunner.threshold
    term: threshold
    words: [cap, maximum, max, capacity, health, hp, hit points]
  - id: edgerunner.mark
    term: mark
    words: [tick, check, fill, cross off, record]
  - id: edgerunner.entity
    term: entity
    words: [minion, npc, pet, drone, sidekick, follower, henchman, companion, gang, bodyguard, crew, robot, corp]
  - id: edgerunner.mob
    term: mob
    words: [mook, crowd, horde, swarm]
  - id: edgerunner.fate-point
    term: fate point
    words: [fp, hero point, benny, luck]
  - id: edgerunner.invoke
    term: invoke
    words: [tag, spend, reroll]
  - id: edgerunner.conflict
    term: conflict
    words: [fight, combat, battle, firefight]
  - id: edgerunner.exchange
    term: exchange
    words: [round, turn]
  - id: edgerunner.extra-action
    term: extra action
    words: [second action, act twice, two actions, another action, attack twice, go twice, second attack]
  - id: edgerunner.replace
    term: replace
    words: [swap, substitute, instead, switch, stand in]
  - id: edgerunner.external
    term: external
    words: [teammate, friend, ally, someone else, buddy, party, other people, share]
  - id: edgerunner.opponent
    term: opponent
    words: [enemy, foe, attacker, npc, other guy, bad guy]
  - id: edgerunner.range
    term: range
    words: [distance, far, close, away]
  - id: edgerunner.delayed
    term: delayed
    words: [slow, later, delay, wind up, charge up, kick in]
  - id: edgerunner.defend
    term: defend
    words: [block, dodge, parry, defence, defense, cover]
  - id: edgerunner.attack
    term: attack
    words: [shoot, punch, strike, stab]
  - id: edgerunner.kill
    term: kill
    words: [murder, execute, slay]
  - id: edgerunner.several
    term: several
    words: [two, multiple, both, stack, combine, together]
  - id: edgerunner.referee
    term: referee
    words: [gm, dm, game master]
  - id: edgerunner.dice
    term: dice
    words: [die, 4df, fudge]
  - id: edgerunner.ladder
    term: ladder
    words: [adjective, scale, rank]
  - id: edgerunner.skill
    term: skill
    words: [stat, ability]
  - id: edgerunner.custom
    term: custom
    words: [homebrew, invent, make up, house rule]
  - id: edgerunner.humanity
    term: Humanity
    words: [soul, essence, sanity, human]
  - id: edgerunner.reputation
    term: Reputation
    words: [rep, fame]
  - id: edgerunner.session
    term: session
    words: [game night, week]
  - id: edgerunner.box
    term: box
    words: [track, bubble]
  - id: edgerunner.maneuver
    term: maneuver
    words: [manoeuvre, manoeuver, create advantage]
  - id: edgerunner.concede
    term: concede
    words: [surrender, give up, give in, yield, concession]
