# The one-line form in a player's own words. These cues are looked for anywhere in a line that the
# set phrases of vocabulary.yaml do not cover. The line is read if exactly one legal upgrade explains
# all its words, but for harmless ones and description. The notation is the vocabulary's, and:
#
#   A cue may have harmless words in it: "against {skill}" finds "against someone who uses Charm".
#   It never passes over a condition, and a condition that leads to nothing stops the line.
#   Cues for one effect or constraint add up. A `detail` counts only beside a cue for the same thing.
#   A cue with a `refusal` is suggested, and never assumed. It replaces the vocabulary's of that id.
#   ,  any break, or either end of the line      {_:number}     a word whose value is not wanted
#   {name:unknown}  a word that nothing here has  {name:proper}  the same with a capital
cues:
  - {id: ignored, role: ignored, wordings: [a, an, the, "=", "*", "~"]}
  - {id: note-form, role: form, wordings: ['note "{text}"']}
  - {id: custom-form, role: form, effect: custom, wordings: ['custom "{text}", base stress {base_stress}']}

  # ---- Words that pass ---------------------------------------------------------------------------
  - id: small-words
    role: harmless
    wordings: [i, i'm, im, i've, ive, i'd, i'll, me, my, mine, you, u, your, ur, yours, you're, you've, you'd, you'll, own,
      he, she, him, his, her, they, them, their, they're, they've, they'll, he'll, she'll, it, it's, its, it'll, this, that, these, those, there, here, which, who, whose, whom, what, where,
      is, are, am, be, been, being, was, were, becomes, become, do, does, did, doing, done, have, has, had, having, got, gotten, gimme, came, resulting, getting, gaining,
      can, may, could, will, would, shall, should, might, able, allowed, entitled, free, want, wants, wanna, need, like, choose, chooses, chosen, elect, opt, decide,
      and, "&", also, then, as, of, to, up, out, now, always, ever, already, currently, presently, all, any, every, each, such, same, said, given, specific, specifically, particular, single,
      exactly, precisely, strictly, purely, completely, totally, fully, entirely, perfectly, directly, actually, really, very, pretty, quite, much, way, lot, simply, basically, essentially, effectively, literally, honestly, otherwise, normally, usually, ordinarily, naturally, automatically, permanently,
      flat, straight, solid, nice, sweet, big, huge, massive, hefty, tidy, little, small, modest, simple, plain, whole, full, entire, total, permanent, passive, constant, standard, regular, normal, usual, ordinary, existing, current, base, basic, brand, good, great, awesome, handy,
      ok, okay, hey, hi, yo, um, uh, well, yeah, yep, please, pls, plz, lol, tbh, btw, kinda, sorta, maybe, though, tho, too, anyway, however, either, think, thinking, guess, how, about, say, something, thing, things, stuff, kind, sort, type, catch, downside, drawback, caveat, idea,
      character, pc, player, user, owner, wearer, bearer, wielder, holder, host, recipient, operator, subject, runner, edgerunner,
      someone, somebody, anyone, anybody, whoever, person, people, folks, guy, guys, dude, opponent, opponents, opposition, enemy, enemies, foe, foes, adversary, attacker, attackers, defender, target, targets, side]
  - id: rulebook-words
    role: harmless
    wordings: [upgrade, effect, effects, benefit, ability, power, perk, feature, constraint, constraints, limit, limits, limitation, restriction, condition, scope, case, cases, situation, situations, purpose, purposes,
      skill, skills, rating, score, value, stat, rank, ranks, roll, rolls, rolled, rolling, check, checks, test, tests, action, actions, attempt, attempts, attempting, result, results, bonus, modifier, buff,
      use, uses, used, using, usable, useable, make, makes, making, made, causes, services, employ, take, takes, taking, taken, perform, performs, performed, performing, try, tries, trying, go, goes, going, come, comes, coming, involving, involves, related, based, called, calls, required, employs, employing, employed, relies, relying, declared, undertaken,
      apply, applies, applied, applying, applicable, count, counts, counted, treat, treated, considered, active, effective, valid, available, useful, functions, function, functioning, operates, triggers, triggered, activates, remains, remain, stays, stay, sits, stands, standing, located, positioned, happens,
      granted, granting, giving, providing, letting, allowing, adding, added, gained, received, boosted, boosting, raised, raising, extended, enlarged, increased, increasing, improved, improving, enhanced, upgraded, augmented, better, installed, implanted, equipped, help, helps,
      declaring, orders, possess, possesses, possessing, obtains, acquires, confer, conferred, bestow, bestowed, afforded, affords, awarded, permitted, eligible, capable, deemed, regarded, whereby, wherein, thereof, therein, herein, hereby, accordingly, respectively, relevant, corresponding, associated, pertaining, consists, constitutes, utilize, utilizes, utilizing, utilise, utilises, undertake, undertakes, undertaking, executes, execute, executing, conducts, conducting, attempted, engaged, engages, engaging, participating, resolves, resolve, declares, designated, rules, mechanically, persists, holds, lasts, duration, moment, instance, instances, circumstances, manner, means, form, nature, possible, typically, individual, individuals, situated, occupies, occupying, contains, bears, shows, carries, consequently, moreover, nevertheless, albeit, although, whereas, yet, around, placed, put, whatever, gonna, bit, awfully, seriously, part, tell, reserved, dedicated, patient, rises, rise, grows, jumps, climbs, figuring, figure, ones, knowledge, expertise, know, skillset, talent, talents, implant, augmentation, chip, device, call, right, real, crazy, super, damn, freaking, extremely, merely, instantly, immediately, thereby, therefore, thus, hence, additionally, furthermore, note, resolved, resolving, conducted, executed, intended, meant, designed, defined, determined, selected, named, specified, assumes, played, question, respect, regard, regards, terms, equal, equals, amount, number, course]
  - id: small-talk
    role: harmless
    wordings:
      - (one|over|1 x|thanks|thx|cheers|period|etc)
      - (pretty|really|very|super|so|how) cool
      - (for|to|at|against|on) (me|you)
      - (no|without|zero) (constraints|constraint|limits|limitations|restrictions|conditions|strings [attached]|catch|frills)
      - (unconstrained|unrestricted|unconditional|unconditionally|unlimited|n / a|none)
      - (nothing|nowhere|nobody|no one) (else|more|fancy|special)
      - (not|never|useless|nothing|no effect) (otherwise|anything else|elsewhere)
      - (no|not|never|useless) [effect] other (action|actions|skill|skills|track|tracks|range|ranges|time)
      - (no|not|neither|never) (closer|nearer|more|farther|further|less) [,] [or|nor] [no|not] (closer|nearer|more|farther|further|less)
      - (all|any|every|at all) (time|times)
      - across board
      - (at|from) any <range-word>
      - no matter what
      - (slow motion|slow mo|bullet time)
      - still (take|takes|suffers|suffer|pays|pay|bears|on)
      - "[still] (take|takes|eat|eats|suffer|suffers|pay|pays|bear|bears) [resulting] [humanity] stress [myself|yourself|for it] ,"
      - (got|get|bought|built|found|made) myself
      - (stress|cost) (on|stays with|falls on|goes to|comes to) (me|you|owner)
      - (stress goes to|paid in|costs) humanity [stress|track] [as usual]
      - (don't|doesn't|do not|does not) (have|possess|know) [it] ,
      - (lack|lacks|lacking|missing|untrained)
      - <gear> (get|gets)
      - (willing|consenting|consents|agrees|accepts)
  - id: conditions
    role: condition
    wordings: [when, whenever, while, whilst, if, iff, only, just, solely, exclusively, but, provided, assuming, during, against, vs, v, versus, must, needs, requires, works, work, limited, restricted, constrained, confined, anytime,
      (as|so) long as, (has|have|need|got) to, gotta, (any|every|each) time, in event]
  - id: prepositions
    role: preposition
    wordings: [in, at, "on", upon, onto, into, for, with, from, by, toward, towards, through, under]
  # What stands before one of these, at the start of a line, is what the upgrade is.
  - id: givers
    role: giver
    wordings: [give, gives, grant, grants, provide, provides, confers, bestows, offers, lend, lends, nets, lets, let, allow, allows, permits, enables, mean, means, meaning, so,
      add, adds, boost, boosts, raise, raises, increase, increases, improve, improves, enhance, enhances, augments, bumps, bump, buffs, pumps, sharpens, strengthens, reinforces, toughens, expands, extends, creates, create, unlocks, worth, "->", "→", ">",
      (i|you) (get|gain|have|receive|can|may|take|roll|use)]
  - {id: takers, role: taker, wordings: [get, gets, gain, gains, receive, receives, enjoys, earns]}
  - id: gear
    wordings:
      - (implant|implants|chip|chips|chrome|cyberware|wetware|bioware|software|firmware|hardware|ware|gear|rig|kit|deck|cyberdeck|module|unit|system|suite|array|processor|coprocessor|link|smartlink|jack|interface|uplink|device|gadget|sensor|sensors|scanner|analyzer|analyser|optics|lenses|scope|visor|hud)
      - (nanites|nanobots|nanotech|nanos|graft|grafts|gland|glands|pump|injector|filter|booster|boosters|dampener|regulator|weave|plating|armor|armour|mesh|lacing|suit|coat|servos|wires|wiring|drug|drugs|stims|serum|pheromones|training|conditioning|mods|augment|augmentation|prosthetic|prosthesis)
      - (reflexes|nerves|skin|eye|eyes|cybereye|cybereyes|ear|ears|arm|arms|cyberarm|leg|legs|cyberlegs|hands|fingers|spine|heart|liver|lungs|bones|skeleton|muscles|brain|cortex|voicebox|larynx|claws)
  # From one of these to the next limit or comma, the words describe the upgrade.
  - id: sources
    role: source
    wordings:
      - (thanks to|because|cause|cuz|since|courtesy|due to|owing to|by virtue|by means|via|from (my|your|his|her|their|this|years|all))
      - ", (i|i'm|im|i've|i'd|you|it|it's|its|my|your|this|these|they|they're|he|she|that|which|basically|think|like|makes|making|keeps|keeping|just)"
      - ", (with|using|through) (my|your|his|her|this|these)"
      - (and it|and it's|who|named|called)
      - (my|your|this|these) [{_:unknown}] [{_:unknown}] ({_:unknown}|<gear>) (gives|give|grants|grant|lets|let|adds|add|provides|boosts|boost|kicks in|kick in)
      - ", [{_:unknown}|{_:listed}] [{_:unknown}] [{_:unknown}] <gear>"
      - ", (with|using|through|from) [{_:unknown}] [{_:unknown}] <gear>"
      - "(with|using|through|from) (my|your|his|her) [{_:unknown}] [{_:unknown}] <gear>"
      - "[{_:unknown}] [{_:unknown}] <gear> (gives|give|grants|grant|lets|let|adds|add|provides|boosts|boost|kicks in|kick in)"
      - "[{_:unknown}|<owned>] [{_:unknown}|<owned>] (<commands>|<follower>|<sole-entity>)"
      - "(<sole-entity>|extra) , {_:unknown}"
  # Real words that are one slip from a word of the game.
  - id: plain-words
    role: plain
    wordings: [diving, drying, dying, drivers, driver, drove, chart, chasm, charge, hiking, hacker, hackers, hawking, sever, several, server, serene, context, content, contact, attach, depend, depends, depending, defeat, assist, movie, mover, mobile, moles, moods, looks,
      fiction, fraction, friction, miner, mirror, manor, model, resort, remover, revolver, piloted, plotting, pivot, socks, survivor, survivors, scientist, culturally, mentor, metal, menial, combo, creation, humans, humidity, humility, protection, reception, relayed, decayed, internal, eternal, friendly, targeted, shopping, shouting, lighting, flighty, sleeping, singed, sinking, swimming, reading, leaving, bluffs, parting, healthy, stealthy, raining, ranged]

  # ---- Everyday words for skills -----------------------------------------------------------------
  - {id: for-assets, skill: assets, wordings: [money, wealth, cash, resources, finances, funds, credit]}
  - {id: for-athletics, skill: athletics, wordings: [ath, acrobatics, agility, parkour, running, sprinting, climbing, jumping, fitness, athleticism]}
  - {id: for-biotech, skill: biotech, wordings: [bio, genetics, bioengineering]}
  - {id: for-business, skill: business, wordings: [haggling, bargaining, commerce, trading, dealmaking]}
  - {id: for-charm, skill: charm, wordings: [charisma, charming, charms, charmed, persuasion, persuade, persuading, seduction, seduce, seducing, flirt, flirting, sweet talk, sweet talking, schmoozing]}
  - {id: for-close-combat, skill: close-combat, wordings: [melee, melee combat, brawl, brawling, hand to hand, hand to hand combat, martial arts, unarmed combat, fisticuffs, punching, punch, punches, punched, stabbed, close quarters combat, h2h, cqb]}
  - {id: for-composition, skill: composition, wordings: [writing, composing, songwriting]}
  - {id: for-cultures, skill: cultures, wordings: [etiquette, languages]}
  - {id: for-deception, skill: deception, wordings: [decep, lie, lies, lying, lied, liar, liars, bluff, bluffing, deceit, deceiving, deceives, deceived, trickery, conning, fast talk, bullshit, bullshitting]}
  - {id: for-driving, skill: driving, wordings: [drives]}
  - {id: for-empathy, skill: empathy, wordings: [emp, insight, reading people, read people, sense motive]}
  - {id: for-electronics, skill: electronics, wordings: [elec, electro]}
  - {id: for-firearms, skill: firearms, wordings: [shooting, shoot, shoots, shot, shots, gun, guns, gunfire, gunplay, gunshot, gunshots, bullet, bullets, marksmanship]}
  - {id: for-hacking, skill: hacking, wordings: [hacks, hacked, hax, netrunning, decking, cracking]}
  - {id: for-intimidation, skill: intimidation, wordings: [intimidating, intimidates, intimidated, threats, threaten, threatens, threatening, threatened, scare, scaring, bully, bullying]}
  - {id: for-leadership, skill: leadership, wordings: [leading]}
  - {id: for-mechanics, skill: mechanics, wordings: [repair, repairs, repairing, wrenching, mech, mechanical]}
  - {id: for-medical, skill: medical, wordings: [first aid, medic, med, meds, doctoring, surgery]}
  - {id: for-net-smarts, skill: net-smarts, wordings: [net savvy, netsmart, net smart]}
  - {id: for-performance, skill: performance, wordings: [singing, dancing, perf]}
  - {id: for-piloting, skill: piloting, wordings: [flying]}
  - {id: for-programming, skill: programming, wordings: [coding, code, prog]}
  - {id: for-research, skill: research, wordings: [researching, investigation, investigating]}
  - {id: for-science, skill: science, wordings: [sci]}
  - {id: for-survival, skill: survival, wordings: [surv]}
  - {id: for-stealth, skill: stealth, wordings: [sneak, sneaks, sneaking, sneakiness, hide, hiding]}
  - {id: for-streetwise, skill: streetwise, wordings: [street smarts, streetsmarts]}

  # ---- Words that cues share ---------------------------------------------------------------------
  - {id: unit, wordings: [(point|points|pts|shift|shifts|box|boxes|stress box|stress boxes|capacity|step|steps)]}
  - {id: another, wordings: ["[one|1] (extra|additional|another|more|bonus|second|2 nd|third|fourth|spare|new|fresh|further|backup|duplicate|supplementary|xtra|addl)"]}
  - {id: wound, wordings: ["(consequence|consequences|conseq|conseqs|consq|cons|con|wound|wounds|injury|injuries) [slot|slots|box]", (slot|slots)]}
  - {id: soaks, wordings: [(absorb|absorbs|absorbing|absorbed|absorption|soak|soaks|soaking|soaked|hold|holds|holding|eat|eats|handle|handles|cover|covers|withstand|withstands|tank|tanks)]}
  - {id: harm, wordings: [(stress|hit|hits|damage|dmg|harm|trauma|loss|shifts)]}
  - {id: mends, wordings: ["(<heals>|<healing>|healed|recovered|recovering|cleared|mended|fade|fades|vanish|vanishes|disappear|disappears|clear up|clears up|wears off|wear off|gone|removed|erased|resets|bounce back|bounces back|shake off|shakes off|shrug off|shrugs off|walk off|get over|gets over|regenerate|regenerates|knit|knits|close up|closes up) [time|rate|speed]", "time [required|needed|it takes|taken] (to|for) <heals>"]}
  - {id: as-if, wordings: ["(as|like) [if|though] [quickly|fast|quick]", (same|speed|rate|pace|schedule) (as|of)]}
  - {id: turn, wordings: [(exchange|exchanges|round|rounds|turn|turns)]}
  - {id: fight, wordings: [(conflict|conflicts|fight|fights|combat|battle|firefight|firefights)]}
  - {id: commands, wordings: [(control|controls|controlling|controlled|ctrl|command|commands|commanding|boss around|in charge of|at (my|your|his|her|their) (disposal|beck and call|command|side)|(works|work|working) for (me|you|him|her)|(answers|answer|reports|report) to (me|you|him|her)|on (my|your) payroll|on retainer|obeys|loyal|(does|do) (what|whatever|as) (i|you) (say|want)|(follows|follow|takes|take) (my|your|his|her) orders|under (my|your|his|her|their|character) (control|command))]}
  - {id: follower, wordings: [(sidekick|bodyguard|henchman|minion|assistant|butler|servant|companion|apprentice|subordinate|underling|lackey|retainer|npc|entity|follower|followers)]}
  - {id: sole-entity, wordings: ["(goon {entity=goon}|faction {entity=faction}|(mob|mooks|mook) {entity=mob})"]}
  - {id: called, wordings: ["{name:proper} [[of] {name:capital}] [{name:capital}] [{name:capital}]", "{name:capital} [{name:capital}] {name:proper} [{name:capital}]", "{name:quoted}"]}
  - {id: rival, wordings: [(<foe>|someone|somebody|anyone|anybody|people|whoever|they're|adversary|attackers|guy|guys|other guy|other party|other person|opposing (character|party|side)|<somebody-else>)]}
  - {id: opponent, wordings: [(opponent|opponents|opposition|enemy|enemies|foe|foes|attacker|attackers|defender|target|targets|adversary|someone|somebody|anyone|people|other (side|guy))]}
  - {id: assault, wordings: [(attack|attacks|attacked|attacking)]}
  - {id: others, wordings: ["[one] (<somebody-else>|(another|other|different) [willing] (player|players|pc|pcs|folks|guy|character|person)|(someone|somebody|anyone|character|person|people) (other than|besides|but|who isn't|that isn't) (<myself>|user|owner|character)|third party)"]}
  - {id: friend, wordings: ["[one of|one] (<allies>|buddy|buddies|pal|pals|mate|mates|partner|partners|crewmate|crewmates|squadmate|squadmates|comrade|comrades|chummer|choom|wingman|colleague|squad|sidekick|apprentice|assistant|brother|sister|(crew|team|squad|party) (member|members)|(friendly|allied|willing) (character|characters|target|pc))"]}
  - {id: helped, wordings: [(<friend>|<others>)]}
  - {id: owned, wordings: [(factions|faction|goons|goon|mooks|mobs|mob|extras|minions|henchmen|troops|gang|company|vehicle|vehicles|car|cars|bike|van|truck|drone|drones|turret|turrets|ship)]}
  - {id: trait, wordings: [(capability|capabilities|competency|competencies|competence|category|categories)]}
  - {id: oneself, wordings: ["(self|myself|yourself|himself|herself|themselves|themself|oneself|itself|own (body|wounds|injuries|person|self))"]}
  - {id: aims, wordings: [(on|upon|onto|at|toward|towards|target|targets|targeting|targetting|targeted|aimed|directed|affects|affect|affecting|treat|treats|treating|patch|patching|heal|healing|fix|fixing|stitch|stitching|operating|operate|tending|working)]}
  - {id: nil, wordings: ["(no|zero|0|without|free of|clear of|(haven't|hasn't|not|don't|doesn't) (taken|got|have|marked|suffered|carrying))"]}
  - {id: marks, wordings: ["(stress|marks|damage|hits|(marked|ticked|checked|filled) [stress] (box|boxes)|[stress] (box|boxes)) [marked|ticked|checked|filled]"]}
  - {id: gauge, wordings: ["{track} [<track-word>|stress [level]]"]}
  - {id: blank, wordings: ["(<unmarked>|blank|pristine|spotless|undamaged|intact|unharmed|(isn't|aren't|not) (stressed|marked))"]}
  - {id: overloaded, wordings: ["(<overstressed>|overstressing|[marked|stressed|pushed] [box|boxes] (above|over|past|beyond|exceeds) [its|my|your] [stress] threshold)"]}

  # ---- Effects -----------------------------------------------------------------------------------
  - id: skill-amount
    effect: boost-skill
    wordings: &amounts
      - "[extra|additional] <plus> {boost} [extra|more] [<unit>|<bonus>]"
      - "{boost} (extra|more|further|additional|bonus|higher|better|bigger|larger|stronger) [<unit> [of stress]]"
      - "{boost} <unit> (more|extra|of extra|higher|better|bigger|longer|larger|tougher)"
      - (by|<bonus> of|add|adds|adding|<raise>|up) {boost} [<unit>]
      - (extra|additional|further|another) {boost} [<unit>]
      - (extra|additional|another|one more) (point|shift|box|stress box) {boost=1}
      - "{boost} [point] <bonus>"
      - "{boost} (shift|shifts|point|points) (to|on|onto|added|bonus)"
  - {id: slot-amount, role: detail, effect: boost-consequence, wordings: *amounts}
  - id: skill-and-amount
    effect: boost-skill
    wordings:
      - "<plus> {boost} [<unit>|<bonus>] [<onto>] ({skill} [<track-word>]|{skill:unknown})"
      - "{boost} (to|on|onto) {skill}"
      - "{boost} (point|points|pts|box|boxes|stress boxes)"
      - "{boost} (extra|more|additional) {skill:track} [stress] (box|boxes)"
      - "(extra|additional|another|one more) {skill:track} [stress] box {boost=1}"
      - "(, {skill:unknown}|{skill:proper}) <plus> {boost}"
      - "<raise> {skill:unknown} by [<plus>] {boost}"
      - ^ ({skill} {boost}|{boost} {skill})
      - "{boost:negative} {skill}"
  - {id: no-amount, effect: boost-skill, wordings: ["(<raise>|bonus|better) {skill}"]}
  - {id: boosted-slot, effect: boost-consequence, wordings: ["{slot} [<wound>]", <wound>]}
  - id: acting-with-a-boost
    effect: boost-skill
    constraints: [action]
    wordings: ["{action} (with|at) <plus> {boost}"]
  - id: skill
    role: detail
    wordings: ["{skill} [<trait>]", "{skill:track} (<track-word>|stress threshold|stress capacity)", "(threshold|capacity) of {skill:track} [<track-word>]", "{skill:unknown} (skill|<trait>)", "(they|he|she) <use> {skill}"]
  - {id: boost-words, role: detail, effect: boost-skill, wordings: [(dice|edge|advantage|threshold|bigger|larger|stronger|tougher|longer|higher|box|boxes), (takes|take|taking) (hit|hits), (box|boxes) of stress]}
  - {id: slot, role: detail, wordings: ["{slot} [<wound>]"]}
  - id: boosted-slot-words
    role: detail
    effect: boost-consequence
    wordings: &slot-words
      - (<wound>|<soaks>|<harm>|capacity|size|filled|fill|fills|inflicted|sustained|suffered|suffer|caused|dealt|incoming|hurt|bigger|tougher|larger|room|(additional|extra|added) (capacity|shifts)|than (usual|normal|normally|before))
  - {id: new-slot-words, role: detail, effect: new-consequence, wordings: *slot-words}
  - {id: quick-slot-words, role: detail, effect: accelerate-recovery, wordings: *slot-words}
  - id: new-slot
    effect: new-consequence
    wordings:
      - "<another> {slot} [<wound>]"
      - "<another> [{capacity} (shift|shifts|point|box)|<plus> {capacity}] <wound>"
      - "{capacity} (shift|point) <wound>"
      - "(gain|gains|create|creates|grants|grant|gives|adds|add|unlocks) [me|you] {slot} <wound> [,]"
      - "{slot} <wound> (from scratch|on top|in addition)"
      - (two|2) {slot} <wound> [<instead> (one|1)]
      - "{slot} <wound> x 2"
  - id: new-slot-size
    role: detail
    effect: new-consequence
    wordings: ["[<soaks>] [up to] {capacity} (shift|shifts|point|points|stress)", "(<soaks>|capacity|size|worth|value|rated) {capacity} [<shifts>]", "{capacity} capacity", <another>, (on top|in addition|from scratch|alongside)]
  - id: quick-recovery
    effect: accelerate-recovery
    wordings:
      - "[(one|1) (step|size|level|category|tier|notch|stage|grade)|step|twice as] (faster|quicker|sooner|earlier|early|quickly|fast|quick|rapid|rapidly|more quickly|more rapidly|speedy)"
      - (accelerate|accelerates|accelerated|accelerating|accel|speed up|speeds up|sped up|speeds|hasten|hastens|hastened|quicken|quickens|shortens|shortened|shorter)
      - (reduced|reduces|reduce|cut|cuts|shortened|lowered|halved) [<mends>] [by] (one|1) (step|size|level|category|tier|notch)
      - "(one|1) (step|size|level|category|tier|notch|stage|grade|severity) (smaller|lower|lighter|milder|less [severe|serious]|down)"
  - {id: regeneration, effect: accelerate-recovery, wordings: [(regen|regeneration|regenerates)]}
  - id: recovery-as-another
    effect: accelerate-recovery
    wordings:
      - "<mends> [{slot} [<wound>]] [,] <as-if> (moderate {slot=severe}|(mild|minor) {slot=moderate}|stress {slot=mild}) [<wound>|one|ones]"
      - "<mends> [{slot} [<wound>]] (after|at) [next|one|single] refresh {slot=severe}"
      - "<mends> [{slot} [<wound>]] (after|in) [next|one|1|single] scene {slot=moderate}"
      - "<mends> [{slot} [<wound>]] [as soon as|once|right] (end of scene|scene (ends|end|over)) {slot=mild}"
      - "{slot} [<wound>] <as-if> {_:slot} [<wound>|one] <mends>"
  - id: recovery-words
    role: detail
    effect: accelerate-recovery
    wordings:
      - "[for|on|in|during|when|to] <mends>"
      - on time track
      - "(<as-if>|same) (moderate {slot=severe}|(mild|minor) {slot=moderate}|stress {slot=mild}) [<wound>|one|ones]"
      - (after|at) [next|one|single] refresh {slot=severe}
      - (after|in) [next|one|1|single] scene {slot=moderate}
      - (end of scene|scene (ends|end|over)) {slot=mild}
      - (instead of|rather than) [after|lasting|waiting|taking] [next|whole|full] (session|refresh|scene|lingering|later)
  - id: replacement
    effect: replace-skill
    wordings:
      - "(<instead>|in for|as stand in for) {replaces}"
      - "<instead> {replaces:unknown}"
      - "<use> {skill:unknown} <instead> {replaces}"
      - "{skill} [,] (replace|replaces|replacing|(substitute|substitutes|substituting|sub|subs|subbing) for|(stand|stands|standing|fill|fills|filling) in|covers|cover|doubles|serves as|acts as|counts as|count as|like|works as|used as|takes place|takes over|as if|as though) {replaces}"
      - "(<use>|treat|treats|count) {skill} (for|as) {replaces}"
      - "(substitute|substitutes|substituting|sub|subs|swap in|swaps in) {skill} for {replaces}"
      - "(replace|replaces|replacing|swap out|swaps out|switch|substitute) {replaces} (with|by) {skill}"
      - "{replaces} [is|be|may be|can be] (replaced|substituted|swapped out) (by|with) {skill}"
      - "{skill} [is|be|may be|can be] (substituted|subbed|swapped in) for {replaces}"
      - "{replaces} [is|be|may be|can be] swapped out for {skill}"
      - "[when|whenever|where|wherever|if|time|anytime] (would|i'd|you'd|should|supposed to|normally) [normally|otherwise|ordinarily] (use|roll|need|make|require|be (using|rolling)|have to (use|roll)) {replaces}"
      - (calls for|[rules] call for|called for|asks for|requires|asked to roll) {replaces}
      - "[wherever|where|when|whenever] {replaces} (is|would be) (called for|required|needed)"
      - "[wherever|where|when|whenever] {replaces} would [normally|otherwise|ordinarily] [be] (rolled|used|apply)"
      - "{replaces} [,] <use> {skill} instead"
      - "{skill} <instead> {replaces}"
      - "^ {skill} > {replaces}"
      - "{replaces} <rolls> (with|using|use) {skill}"
      - "(don't have|doesn't have|(don't|doesn't|does not) need|lack|lacks|lacking|no) {replaces} [,] (<use> {skill}|{skill} (is used|instead))"
      - "<use> {skill} (when|whenever|where|wherever|if) (need|needs|require|requires) {replaces}"
  - id: swap
    effect: replace-skill
    refusal: Either skill could be the one that is used.
    wordings:
      - (swap|swaps|trade|trades|switch|exchange) ({replaces} (for|with|to|and) {skill}|{skill} (for|with|to|and) {replaces})
      - ^ ({replaces} (->|→) {skill}|{skill} (->|→) {replaces})
  - {id: replacement-words, role: detail, effect: replace-skill, wordings: [(instead|in its place|in its stead|substitute|swap|replacement|replace|replace skill), "(instead|substitute) [<use>] {skill}", "{skill} instead ,"]}
  - id: one-more-action
    effect: extra-action
    wordings:
      - (<another>|free|<plus> (1|one)) [{skill}|{skill:unknown}] (action|turn|go|act)
      - (extra|additional|second|another) {skill} (roll|check)
      - (act|acts|go|goes|roll|use|uses) [{skill}] (twice|two times|again|second time)
      - "{skill} (twice|two times|second time)"
      - (two|2|2 x|double) [{skill}] actions
      - (2 x|double) {skill} action
      - (in addition to|on top of|besides|alongside) (normal|usual|regular|ordinary|main) action
  - id: one-more-of-a-type
    effect: extra-action
    constraints: [action]
    wordings: ["(extra|additional|another|second|free|one more|one extra|one additional) [{skill}] {action}", "{action} [{skill}] (twice|again|second time)"]
  - id: action-words
    role: detail
    effect: extra-action
    wordings: ["[once|one] (each|every|per|/|in) <turn>", once <turn>, <turn>, <fight>, (before or after|on top of|in addition to|alongside|instead of one|instead of once)]
  - id: several
    effect: extra-action
    refusal: &several An upgrade gives one more, so each further one is an upgrade of its own.
    wordings: ["(two|2|three|3) (extra|more|additional|bonus) [{skill}] (actions|attacks)", "<plus> (two|2|three|3) actions"]
  - id: several-slots
    effect: new-consequence
    refusal: *several
    wordings: ["(two|2|three|3) (extra|more|additional|new) {slot} [<wound>]"]
  - id: control
    effect: control-entity
    wordings:
      - <commands> [over|of] [<called>]
      - (have|has|got|get|gets|gain|gains|gives|grants|own|owns|run|runs|lead|leads|hire|hires|hired|employ|employs|retain|retains|maintains|keep|keeps|play|plays|direct|directs|recruit|recruits|call in|call on|summon|deploy|manage|manages) (<sole-entity>|<follower>|extra {entity=extra} (,|who|named|called))
      - (own|owns|run|runs|lead|leads|head|heads) (<called>|gang|company|corp|corporation|syndicate|crew|squad|cult)
      - (,|as|counts as|statted as|type|it's|he is|she is|is|one|1) {entity} [type|level|tier|grade|class|x 1] ,
      - "{entity} [type|level|tier|grade|class] <follower>"
      - "<follower> [,] {entity}"
      - "[lead|leads|run|runs] (<level>|tier) {level} {entity}"
      - <sole-entity> [of mooks] [,] (<level>|tier) {level}
      - (mob|mooks) {level} {entity=mob} ,
  - id: entity
    role: detail
    effect: control-entity
    wordings:
      - "{entity} [level|tier|grade|class]"
      - (<level>|tier|rated|rating) {level}
      - (<follower>|referee|gm|gang|company|corp|corporation|syndicate|cult)
      - (called|named|<follower>|<sole-entity>) [,] <called>
      - <called> , {entity}
  - id: some-followers
    effect: control-entity
    refusal: This could be an entity that you control, of one type or another.
    wordings: ["(have|has|got) [few|some|couple|bunch] (guys|people|friends|followers|thugs|men|boys|helpers|contacts) (who|that)"]
  - id: several-entities
    effect: control-entity
    refusal: *several
    wordings: ["(two|2|three|3|four|4|five|5|pair|couple|few|some) (goons {entity=goon}|extras {entity=extra}|factions {entity=faction})"]
  - id: custom-stress
    role: detail
    effect: custom
    wordings: ["base [stress] [,] {base_stress}", (custom|other)]
  - id: paying
    role: detail
    wordings:
      - "(stress|hit|hits|cost|strain) [,] (goes|go|going|falls|lands|landing|hits|hitting|paid|taken|dealt|charged|applied|routed|redirected|shifted|moved|dumped|inflicted|borne|absorbed|comes|suffered|to|on|as|->|→) {pays:track} [<track-word>|stress] [instead|<instead> humanity]"
      - "(pay|pays|paying|paid|charged|billed|cost|costs|costing|stresses|stressing|burns|drains|expense|price|strains) {pays:track} [stress|<track-word>] [instead [of humanity]]"
      - "(cause|causes|causing|deal|deals|dealing|take|takes|taking|inflicts|inflicting|incurs|incurring|suffer|suffers|generates|eat|,) {pays:track} stress [instead [of humanity [stress]]]"
      - "{pays:track} [<track-word>] ((pays|paying) [price|cost|bill]|(takes|taking) (stress|hit|hits|strain|cost)|(eats|bears|suffers|gets|absorbs|foots) (stress|hit|cost|bill))"
      - "{pays:track} [stress|<track-word>] instead"
      - "{pays:track} as (paying track|cost|price)"
      - (->|→) {pays:track}
  - {id: stress, role: stated-stress, wordings: [", [total|final|net] (stress|cost|costs) [level] [,] [+] {stress:number} [stress] ,", ", {stress:number} stress ,"]}
  - {id: written-note, role: note, wordings: ["note , {text:quoted}"]}

  # ---- Constraints -------------------------------------------------------------------------------
  - id: deed
    wordings:
      - "{action:action}"
      - (offense|offence|offensively|attk|strike|strikes|striking) {action=attack}
      - (defensively|dodge|dodges|dodging|parry|parries|parrying|block|blocking|evade|evading) {action=defend}
      - (assesses|assessed) {action=assessment}
  - id: action
    constraints: [action]
    wordings: [<deed>, "(for|on|to|in|during|when|while|only|part of|[only] (perform|performs)) <deed> [action|actions]", "<deed> (only|action|actions|<rolls>)"]
  - {id: action-kind, role: detail, constraints: [action], wordings: [(scene|conflict) (action|actions), in conflict, "(against|from|incoming) (attack|attacks) {action=defend}"]}
  - id: opposing-skill
    constraints: [opposing-skill]
    wordings:
      - "(<against>|opposed|opposes|oppose|opp|counter|counters|contested by|protected by|defended (by|with)|countered (by|with)|resisted (by|with)|face|faces|faced|resisted) [<rival>] [skill ,] {skill} [<trait>] [(on|at|against|to) (me|you)]"
      - "<rival> (<use>|used|tries|try|trying|is|are|employ|employs|relies|rely|(comes|coming|swings|swinging|goes) at me|(resist|defend|oppose|opposing|counters|responds) with|[who] (defend|defends|defending|resists|resisting|hits|hit) [me|you] (with|using)) {skill} [(on|at|against|to) (me|you|him|her|them|character|user)]"
      - "(opponent|opponents|enemy|enemies|foe|foes|attacker|someone|somebody|people|they|they're|incoming|hostile) {skill:untracked} [(on|at|against|to) (me|you)]"
      - "(being|getting|get|i'm|am) (hit|targeted|hurt) (with|by) {skill}"
      - (being|getting) {skill:everyday} [at|to]
      - (i'm|am|get|gets) (shot {skill=firearms}|lied to {skill=deception}|hacked {skill=hacking}|(punched|stabbed) {skill=close-combat})
      - (spot|spots|spotting|detect|detects|detecting|catch|catching|see through|seeing through|sniff out|notice|noticing|(sneak|sneaking|slip|slipping|get|getting) past|beat|beating|fool|fooling) {skill}
      - "(<against>|from|by) (hit|hits|actions|<rolls>|damage|stress|harm) (<use>|[made|inflicted|caused|dealt] (with|by)|from) {skill:untracked}"
      - past {skill}
      - out of way of {skill}
      - "<rival> [is|are] [tries to|trying to|try to] {_:unknown} (me|you) (with|using) {skill:untracked}"
      - "{skill} [is] (used against|opposes|opposing skill|opposition)"
      - <against> {skill:unknown} [,] (skill|<trait>)
  - id: attacks-with-a-skill
    wordings:
      - "[incoming] {skill:untracked} [based] (attack|attacks)"
      - "[incoming] (attack|attacks) [made] (with|using|from|by) {skill:untracked}"
  - id: defending-against
    constraints: [action, opposing-skill]
    wordings: ["(defend|defends|defending|defense|defence|dodge|dodging) [actions|<rolls>] [myself|yourself|himself|herself] (<against>|from) ({skill}|<attacks-with-a-skill>) {action=defend}"]
  # A consequence has no roll, so a skill beside it can only be the other side's.
  - id: harm-from
    constraints: [opposing-skill]
    wordings:
      - "(<harm>|<wound>|<soaks>|struck|wounded|injured|caused|inflicted|dealt|sustained|sustains|suffers|suffered|received|resulting|results|originates|originating|comes|came|hurt) (from|by|with) {skill:untracked} [<harm>]"
      - "[<soaks>] {skill:untracked} (hits|damage|dmg|wounds|injuries|wound)"
      - "(<soaks>|<wound> [,] [only] for) {skill:untracked}"
  - id: stress-track
    constraints: [stress-track]
    wordings:
      - "[<against>|<hurts>|<soaks>|from|deal|deals|dealing|cause|causes|causing|inflict|inflicts|inflicting|take|takes|taking] {track} (<track-word>|<harm>|<wound>)"
      - (<hurts>|<soaks>|<harm>|hurt|hurts|hurting|wreck|wrecking|ruin|ruining|trash|trashing|rattle|rattling|break|breaking|go after|going after|goes after|aimed at|directed at|impact|impacts|impacting|protect|protects|protecting) {track} [<track-word>]
      - (only|just|for|limited to|restricted to|track) [,] {track} [<track-word>]
      - "{track} only"
      - "{track} (one|ones|stuff)"
      - "(deal|deals|dealing|cause|causes|causing|inflict|inflicts|inflicting) <harm> (on|to|upon) {track} [<track-word>]"
      - on {track} ,
  - id: action-on-a-track
    constraints: [action, stress-track]
    wordings: ["<deed> [on|to] [their|his|her|someone|somebody|<foe>] {track} [<track-word>|stress]", "<deed> <against> (their|his|her|<foe>|someone) {track} [<track-word>]", "<deed> <against> {track} <track-word>", "{track} [<track-word>] <deed>"]
  - {id: track-kind, role: detail, constraints: [stress-track], wordings: ["single [stress] track", (<hurts>|<harm>)]}
  - id: range
    constraints: [range]
    wordings:
      - "[[at] <range-word> [,|of]] [exactly] [@] {zones} <zones> [away|off|distant|out|apart|over|range|distance]"
      - "[@|at] <range-word> [,|of] {zones}"
      - "[within|inside] (same|my|your|his|her|their|own) zone {zones=0}"
      - (share|shares|sharing) zone {zones=0}
      - (adjacent|next|neighbouring|neighboring|adjoining) (zone|zones) [over] {zones=1}
      - (single zone|zone) (away|over) {zones=1}
  - {id: range-words, role: detail, constraints: [range], wordings: [(<range-word>|away|point blank|up close|close|sweet spot|dead on|on dot), (no|not) (closer|nearer|farther|further|more|less)]}
  - id: on-oneself
    constraints: [target]
    wordings:
      - "(<aims>|only|just) [character|user|owner] <oneself> {target=self}"
      - "(self|<oneself> only) [target|targeted|targeting|use] {target=self}"
      - (only|works|use it|used|usable) on (me|you|user|owner|wearer) {target=self}
      - (targeting|targets|target is) (me|you|user|owner) [only] , {target=self}
      - (i|i'm|you|you're|user|character) [am|are|is] (target|patient) , {target=self}
  - id: on-another
    constraints: [target]
    wordings:
      - "(<aims>|patient (is|must be|has to be)) <helped> {target=another}"
      - "<against> (<others>|<allies>) {target=another}"
      - <harm> to <helped> {target=another}
      - (never|not|can't|cannot|doesn't|won't) <aims> (<oneself>|me|you) {target=another}
      - (others only|only others|target (is|must be|has to be) <helped>|<helped> is target) {target=another}
  - id: acting-on-another
    constraints: [action, target]
    wordings: ["[for|on|to|when|while] <deed> <helped> {target=another}"]
  - {id: not-oneself, role: detail, constraints: [target], wordings: ["(not|never|rather than|instead of) (<oneself>|me|you) {target=another}", "(not|never|can't|cannot|no) [use it] [on] (<helped>|one else) {target=self}", limited (target|targets)]}
  - id: unstressed
    constraints: [stress-level]
    wordings:
      - "<nil> {track} <marks> {level=no-stress}"
      - "<nil> <marks> [<gauge>] {level=no-stress}"
      - "<nil> <marks> (on|in|of) <gauge> [marked|ticked|checked|filled] {level=no-stress}"
      - "<blank> [<gauge>] {level=no-stress}"
      - "<gauge> [,|is|remains|stays|has|shows|carries|bears] (<blank>|<nil> <marks>|(at|is) (0|zero)|(has|with) nothing [marked]) {level=no-stress}"
      - "{track} [stress] (0|zero) {level=no-stress}"
      - (nothing|none) [marked] <gauge> [boxes] [marked] {level=no-stress}
      - (until|unless) (<gauge> (stressed|marked|<harm>)|{track} stress) {level=no-stress} ,
  - id: overstressed
    constraints: [stress-level]
    wordings: ["[<gauge> [,|is|remains|becomes|gets|has]] [at least one] <overloaded> {level=overstressed}", "<overloaded> <gauge> {level=overstressed}", "(above|over|past|beyond) {track} threshold {level=overstressed}"]
  - {id: level-words, role: detail, constraints: [stress-level], wordings: [<gauge>, stress level, (calm|state|yet|whatsoever|once)]}
  - id: external
    constraints: [external]
    wordings:
      - (external|externally|ext)
      - "<trait> of (allied|friendly) {who:<owned>}"
      - (to <friend>|(given|granted|lent|applies|applied|goes|extends) to <others>)
      - (for|<helps>|give|gives|giving|grant|grants|granting|lend|lends|share|shares|shared|boost|boosts|buff|buffs|let|lets|allow|allows|coach|coaching|guide|guiding|behalf) <helped>
      - "[on] <helped> [of character choosing|of choice] (get|gets|gain|gains|receive|receives|has|have|can|may|adds|add|is|<use>|<rolls>|action|actions|makes)"
      - (, <friend> ,|<friend> only|only <friend>)
      - (everyone|anyone|everybody) (on|in) <friend>
      - (give|gives|grant|grants|lend|lends|<helps>) (someone|somebody|anyone|whoever|people|{who:proper})
      - (someone|somebody|anyone|whoever|everyone|passenger|driver) [helping|assisting|coaching|guiding|touch|pick] (get|gets|gain|gains|receives)
      - (<helps>|give|gives|grant|grants) {who:<owned>}
      - for (my|your|his|her|their|character|allied) {who:<owned>}
      - "{who:<owned>} [<commands>] (get|gets|gain|gains|receive|receives)"
      - "<trait> of ({who:<owned>}|{who:unknown})"
      - of ({who:entity}|factions {who=factions}|goons {who=goons}|mobs {who=mobs}|extras {who=extras})
  - id: their-skill
    effect: boost-skill
    constraints: [external]
    wordings:
      - "[on|to] (<helped>|to someone|to somebody) {skill}"
      - "{skill} [<rolls>] of (<friend>|another character)"
      - "(my|your) {who:<owned>} {skill}"
      - "<helped> [,] <plus> {boost}"
      - "(lend|lends|bestow|bestows|confer|confers|grant|grants|give|gives|place|places|put|puts) <plus> {boost} [<bonus>] [<onto>] [{skill}] (on|upon|to) <helped> [{skill}]"
      - "<plus> {boost} (<helped>|{who:<owned>}) ({skill}|{skill:unknown})"
      - "<raise> {who:<owned>} ({skill}|{skill:unknown})"
      - "{who:<owned>} ({skill}|{skill:unknown}) <trait>"
  - id: allies-at-a-range
    constraints: [external, range]
    wordings: ["<friend> (within|in) (same|my|your) zone {zones=0} (get|gets|gain|gains|receive|receives)"]
  - id: their-action
    constraints: [external, action]
    wordings: ["[on|for] <friend> <deed>", "(for|to) <others> <deed>"]
  - id: a-things-skill
    constraints: [external]
    caution: This is read as an external effect, which helps their rolls. If it is only what your skill is used on, it earns no discount.
    wordings: ["of {who:<owned>}"]
  - id: external-words
    role: detail
    constraints: [external]
    wordings: [<helped>, "(not|never|rather than|instead of|can't use it|no benefit) [for] (<oneself>|me|you|mine|my own|your own|owner|user)", (choice|choosing|stress)]
  - id: delayed
    constraints: [delayed]
    wordings:
      - "[is|it's|but|with|subject to|after] (delayed|delay|delays|slow|slowly|slower|laggy|lag|sluggish) [acting|onset|release|start|burn|effect]"
      - (take|takes|taking|need|needs|requires) [extra|some|more|bit] (while|time|longer|moment|ages|forever|bit|minute|minutes|sec|second to|few (seconds|moments|minutes|hours)|hour|hours|beat|(round|turn|exchange) to)
      - "[(one|1) [extra|additional]|extra|additional] step (longer|slower|later|more|of time|up time track|on time track)"
      - "[long] (warm|warms|warming|spin|spins|spool|spools|charge|charges|boot|boots|wind|power|start) up [time|period]"
      - (warmup|windup|not (instant|immediate|instantly|immediately|right away)|isn't (instant|immediate))
      - (kicks in|kick in|takes effect|take effect|into effect|activates|arrives|lands|works|applies) (later|late|next <turn>|(<turn>|step) (later|late))
      - (doesn't|does not|won't) (kick in|work|take effect|apply|activate) (right away|immediately|instantly|at once|straight away|until (later|(next|following) <turn>|continue))
      - "[takes effect|kicks in|applies] [only] (on|after|with|until|when|requires|needs) [following|subsequent] (continue|continuing|continued) [action]"
  - id: delay-words
    role: detail
    constraints: [delayed]
    wordings: [(kick|kicks|kicking) in, "[by] (one|1) (step|<turn>)", time track, (onset|activation|activate|start|show up|arrive|respond|react|get going|boot|load|compile|calibrate|sync|build|set|prepare|work|charge|run|process|finish|act|before|after|first|later|bit|while|moment|<turn>|than (usual|normal|typical)), (scene|conflict) (action|actions)]
  - {id: in-a-conflict, role: detail, constraints: [delayed], wordings: [in conflict]}
  - {id: kicks-in, role: harmless, wordings: [(kick|kicks|kicking) in, (switches|turns|comes) (on|online), into (play|effect), pays off]}

  # ---- Words that could mean more than one thing -------------------------------------------------
  - id: span-of-ranges
    constraints: [range]
    refusal: A range is one exact number of zones.
    wordings:
      - "(within|up to|under|over|beyond|past|out to|at least|at most|max|maximum|min|minimum|(less|more|closer|farther|further) than) (<range-word> {zones} [<zones>]|{zones} <zones>) [away]"
      - "(<range-word> {zones} [<zones>]|{zones} <zones> [away]) (or (less|more|closer|farther|further|{_:number})|(to|and) {_:number}|{_:negative}|+|max|tops)"
      - "{zones} (+|or more|or fewer|(or|to) {_:number}|{_:negative}) <zones> [away]"
      - "((close|short|melee|touch) <range-word>|point blank [<range-word>]|up close|close quarters|touching|next to|face to face|in (their|his|her) face|arm reach|in person) {zones=0}"
      - (medium|mid) <range-word> {zones=2}
      - ((long|far|extreme) <range-word>|far away|from afar) {zones=3}
  - id: bare-others
    constraints: [external]
    refusal: &whom This could mean helping their rolls, or acting on them.
    wordings: ["[of|with|to] <helped>"]
  - {id: acting-or-not, constraints: [target], refusal: *whom, wordings: ["((of|with) <helped>|<others>) {target=another}"]}
  - id: the-targets-bonus
    constraints: [external]
    refusal: This could mean helping somebody else.
    wordings: [(target|recipient|opponent|opponents|enemy|enemies|foe) (get|gets|gain|gains|receives), (give|gives|grant|grants) target, "(we|us|our|everyone|everybody|whoever|anyone i|anyone you)", "{_:unknown} (gets|gains|receives)"]
  - id: in-all-or-more
    role: detail
    effect: boost-consequence
    refusal: This could be what the slot absorbs in all, or how much more it does.
    wordings: ["{boost} <unit>", "{_:number} <unit>"]
  - id: waiting
    constraints: [delayed]
    refusal: This could mean a delayed effect, or be mere description.
    wordings: [(wait|waiting|eventually|gradually|patience|afterwards|later|lags|latency|over time|setup time|prep time|not (quick|fast)|isn't (quick|fast)), "it (takes|needs) [{_:unknown}] ({_:unknown}|minute|moment|second)"]
  - id: some-distance
    constraints: [range]
    refusal: A range is one exact number of zones.
    wordings: [(<zones>|at <range-word>)]
  - id: a-skill-alone
    constraints: [opposing-skill]
    refusal: This could be the skill that the other side uses.
    wordings: ["{skill:untracked} only", "only [for] {skill:untracked}", ", {skill:untracked} ,", "<rival> {_:unknown} [at|me|you|with] [me|you] [with] {skill:untracked}"]
  - {id: whose-skill, constraints: [opposing-skill], refusal: "This could be your own skill, or the other side's.", wordings: ["(he|she) (<use>|(defends|attacks|resists) with) {skill}"]}
  - {id: which-side, constraints: [action], refusal: "This could be a limit to one action, or none.", wordings: ["(is|am|are|i'm|you're|as) (attacker {action=attack}|(defender|target) {action=defend}) ,"]}
  - id: only-enemies
    constraints: [target]
    refusal: This could be a limit on targets, or none.
    wordings: ["only (<against>|on) (enemy|enemies|opponents|foes|people) , {target=another}", "(on|upon|at) (someone|somebody|people|enemy|enemies|opponents|foes) , {target=another}", "<oneself> {target=self}"]
  - id: incoming-attack
    constraints: [action]
    refusal: This could mean your defend action, or the other side's attack.
    wordings: ["((<against>|from|incoming) attacks|attacked|under attack|<opponent> [is] <assault>|<rival> <assault> (me|you)|attacks (on|against|at) (me|you)) {action=defend}"]
  - id: attacked-with
    wordings:
      - (<against>|from|by|<soaks>) <attacks-with-a-skill>
      - "(<rival> [who] <assault> (me|you|him|her)|<opponent> [who|is] <assault>|attacked) (with|using|by) {skill}"
  - {id: skill-of-an-attack, constraints: [opposing-skill], refusal: &attack "This could name an opposing skill alone, or an action too.", wordings: [<attacked-with>]}
  - {id: attack-and-its-skill, constraints: [action, opposing-skill], refusal: *attack, wordings: ["<attacked-with> ({action=defend}|{action=attack})"]}
  - id: attacked-on
    wordings:
      - "(<opponent> <assault>|(from|<against>|<soaks>) (attack|attacks) (on|to|<against>|<hurts>)) [my|your] {track} [<track-word>]"
      - "[for] (attack|attacks) (on|to|<against>) (my|your) {track} [<track-word>]"
      - (from|<against>|<soaks>) {track} (attack|attacks)
  - {id: track-of-an-attack, constraints: [stress-track], refusal: &onslaught "This could name a track alone, or an action too.", wordings: [<attacked-on>]}
  - {id: attack-and-its-track, constraints: [action, stress-track], refusal: *onslaught, wordings: ["<attacked-on> ({action=defend}|{action=attack})"]}
  - {id: anothers-track, constraints: [stress-track], refusal: &theirs "This could name a track alone, or the target too.", wordings: ["<aims> <others> <gauge>"]}
  - {id: another-and-a-track, constraints: [stress-track, target], refusal: *theirs, wordings: ["<aims> <others> <gauge> {target=another}"]}
  - id: whose-action
    constraints: [action]
    refusal: This could be your action, or somebody else's, which earns no discount.
    wordings: ["<against> [<helped>] <deed>", "<opponent> [who|that] [is|are|makes|make|takes|take|performs|tries to] <deed>", "(they|he|she) <deed> [on|at|<against>] (me|you)"]
  - id: when-an-ally
    wordings: ["(when|whenever|while|if|as long as|provided) <helped> [is|are|has|have|makes|<use>]"]
  - {id: ally-at-hand, constraints: [external], refusal: &ally "This could mean helping them, or be a limit in words.", wordings: [<when-an-ally>]}
  - {id: ally-in-words, refusal: *ally, wordings: [<when-an-ally> (in|within|at|<gauge>)]}
  - {id: not-on-others, constraints: [target], refusal: "This could be a limit on targets, or say that it helps nobody else.", wordings: ["(not|never|cannot|can't) (<aims>|applied to) <others> {target=self}"]}
  - {id: for-things, constraints: [external], refusal: *whom, wordings: ["for {who:<owned>}"]}
  - id: owner-and-allies
    constraints: [external]
    refusal: An upgrade helps its owner, or with a discount somebody else, but not both.
    wordings: ["(me|i|you|<oneself>|character|user|owner) (and|&|or) <helped>", "<helped> (and|&|or) (me|i|you|<oneself>|character|user|owner) ,"]
  - id: widening
    refusal: This widens the upgrade, and only what narrows it is a constraint.
    wordings: ["(also|even) [applies|works|counts|usable|used] (when|while|if|for|on|in|against|vs|to)", (including|whether|regardless|for example|such as|especially)]
  - {id: controlled-by, effect: control-entity, refusal: An upgrade is an entity that you control., wordings: ["{entity} (controls|commands|owns) (me|you|character)"]}
  - id: time-or-place
    refusal: A time or a place is not a constraint, so it can earn no discount.
    wordings: [(after|before|until|near|outside|among), following <deed>]
  - id: striking
    constraints: [action]
    refusal: This could be a limit to the attack action, or none.
    wordings: ["(when|while|if|for|to) (shoot|shooting|shots|fire|firing|punch|punching|i hit|you hit|hitting|stab|stabbing|swing|swinging) {action=attack}"]
  - id: resisting
    constraints: [opposing-skill]
    refusal: &resist This could name an opposing skill alone, or the action too.
    wordings: ["(resist|resists|resisting|dodge|dodging) {skill}"]
  - id: resisting-as-an-action
    constraints: [action, opposing-skill]
    refusal: *resist
    wordings: ["((resist|resists|resisting) {action=resist}|(dodge|dodging) {action=defend}) {skill}"]
  - id: somewhat-stressed
    constraints: [stress-level]
    refusal: &level A stress level is either no stress or overstressed, on one track.
    wordings:
      - "((have|has|got|carrying|with) [some] {track} stress|<gauge> (stressed|marked|full|maxed|high|low|damaged|has stress|shot|tanked)|stressed|stressed out|panicked|panicking|freaking out|rattled) {level=overstressed}"
  - id: not-overstressed
    constraints: [stress-level]
    refusal: *level
    wordings: ["<gauge> (not|isn't) <overloaded> {level=no-stress}"]
  - id: their-stress
    refusal: A stress level is that of the upgrade's owner, so another's earns no discount.
    wordings: ["[when|while|if] (target|opponent|enemy|foe|attacker|defender) <gauge> [is] (<overloaded>|<blank>)", "[when|while|if] (target|opponent|enemy|foe|attacker|defender) (is <overloaded> <gauge>|has <nil> {track} <marks>)", "(<against>|on) (<foe>|someone|anyone|people) (with|who has|who have|whose|who is|who are) (<nil> {track} <marks>|<gauge> [is] (<overloaded>|<blank>)|<overloaded> <gauge>)"]
  - {id: calm, constraints: [stress-level], refusal: *level, wordings: ["(calm|relaxed|keep my cool|keeping my cool) {level=no-stress}"]}
  - id: bare-track
    constraints: [stress-track]
    refusal: &track A track's name alone could mean several things.
    wordings: ["{track}"]
  - {id: a-track-that-pays, role: detail, refusal: *track, wordings: ["(,|if|with|on) {pays:track} [stress] [only] ,"]}
  - id: a-name-for-a-skill
    constraints: [opposing-skill]
    refusal: This is not a skill on the list, so the discount for it may not hold.
    wordings: ["<against> {skill:proper}"]
  - id: a-skill-of-two-words
    effect: boost-skill
    refusal: A skill of several words that is not on the list needs quotes.
    wordings: ["<plus> {boost} [to] {skill:unknown} {skill:unknown}"]
  - id: either-opponent
    constraints: [opposing-skill]
    refusal: &either An upgrade names one skill and one action, so "A or B" is two upgrades.
    wordings: ["<against> ({skill} (or|/|and|&|,) [<against>] {_:listed}|{_:listed} (or|/|and|&|,) [<against>] {skill})"]
  - id: either-action
    constraints: [action]
    refusal: *either
    wordings: ["[for|on|to|when] ({action} (or|/|and|&) {_:action}|{_:action} (or|/|and|&) {action})"]
  - id: second-skill
    effect: boost-skill
    refusal: *either
    wordings: ["<plus> {boost} [to] [both] ({skill} (or|/|and|&) {_:listed}|{_:listed} (or|/|and|&) {skill})"]
