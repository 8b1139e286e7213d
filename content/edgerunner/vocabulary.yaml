# The words of an upgrade's one-line form. Each entry is looked for anywhere in a line, and the line
# is read only if exactly one legal upgrade explains every word. A word that is not here stops it.
#
#   (this|that)   a choice             <id>          the wordings of another entry
#   [maybe|not]   can be left out      ^             the start of the line
#   {boost}       a parameter          {slot=mild}   gives a parameter this value
#   {who:entity}  a parameter filled by another type of word, or by one of <id>'s words
#   {_:number}    a value that is not wanted         ,    any break, or either end of the line
#   {x:unknown}   a word that nothing here has       {x:proper}   the same with a capital
#   ...           a few words, none of them weighty  _    no word may be passed over here
#
# A wording may have harmless words in it, so "against {skill}" finds "against their Charm", but none
# just before a number. Entries for one effect or constraint add up, and a `detail` counts only beside
# a clause for the same thing. A clause with a `refusal` is suggested, never assumed. Any other refusal
# stops the line, unless one clause takes in all its words. A card's own sentence is always accepted.
vocabulary:
  # ---- Spelling ----------------------------------------------------------------------------------
  - {id: ignored, role: ignored, wordings: [a, an, the, "=", "*"]}
  - id: abbreviations
    role: abbreviation
    wordings: [vs, v, lvl, lv, rng, rep, hum, mod, sev, atk, def, ext, opp, conseq, con, cons, incl]
  # What stands before "=" is read as what follows it. After a hyphen, a word may be joined to a name.
  - id: spellings
    role: abbreviation
    wordings: ["w/ = with", "w/o = without", "'s =", "& = and", "a pilot = somebody", "a mechanic = somebody", "a medic = somebody", "im = i'm", "ive = i've", "u = you", "ur = your", "dont = don't", "doesnt = doesn't", "cant = can't", "isnt = isn't", "havent = haven't"]
  - id: numbers
    role: number
    wordings: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  # A card's sentence is also accepted without these at its start.
  - {id: openers, role: opener, wordings: [only, when, whenever, while, if]}
  - {id: note-form, role: form, wordings: ['note "{text}"']}
  - {id: custom-form, role: form, effect: custom, wordings: ['custom "{text}", base stress {base_stress}']}

  # ---- Words that pass. None may be able to narrow an upgrade, turn it round or add to it ---------
  - id: small-words
    role: harmless
    wordings: [i, i'm, i've, i'd, i'll, me, my, mine, you, your, yours, you're, you've, you'd, you'll, own, it, it's, its, it'll, this, that, that's, these, those, there, which, who, whose,
      is, are, am, be, been, being, was, were, do, does, doing, done, have, has, had, having, got, gimme, came, getting, gaining, can, may, could, will, would, shall, should, able, allowed, entitled, want, wants, wanna, like, love, choose, chooses, elect, opt,
      and, also, then, as, of, to, now, always, ever, already, currently, all, any, every, each, such, said, given, exactly, precisely, strictly, purely, completely, totally, fully, entirely, perfectly, directly, actually, really, pretty, simply, basically, essentially, effectively, literally, honestly, otherwise, normally, naturally, automatically, permanently,
      whole, permanent, passive, constant, existing, brand, ok, okay, hey, hi, yo, um, uh, well, yeah, yep, please, pls, plz, lol, haha, tbh, btw, kinda, dude, though, tho, anyway, however, something, stuff, think, thinking, guess, maybe, say, idea, hoping, figured, thx, thanks, cheers, alright, hmm, sure, obviously, definitely, straight, catch, downside, drawback, caveat, <owner>]
  - id: rulebook-words
    role: harmless
    wordings: [upgrade, effect, effects, benefit, ability, perk, feature, constraint, constraints, limitation, restriction, condition, case, cases, situations, purpose, purposes, skill, rating, score, value, stat, <rolls>, rolled, rolling, action, actions, attempt, attempts, attempting, result, resulting, bonus, modifier,
      use, uses, used, using, usable, useable, make, makes, making, made, employ, employs, employing, employed, take, takes, taking, taken, performs, performed, performing, try, tries, trying, comes, involving, involves, related, based, declared, declares, declaring, retains, undertaken, undertakes, undertaking, executes, executing, conducts, conducting, engaged, engaging, participating,
      apply, applies, applied, applying, applicable, count, counts, counted, treated, considered, deemed, regarded, active, effective, valid, available, functions, operates, triggers, activates, remains, remain, stays, stay, stands, standing, located, positioned, situated,
      granted, granting, giving, providing, letting, allowing, adding, added, gained, received, installed, implanted, possess, possesses, obtains, acquires, confer, conferred, bestow, bestowed, afforded, awarded, permitted, capable, whereby, wherein, hereby, accordingly, relevant, associated, utilize, utilizes, utilizing, utilise, utilises,
      consequently, moreover, albeit, although, placed, gonna, reserved, dedicated, thereby, therefore, thus, hence, additionally, furthermore, intended, designed, assumes, question, regard, respect, regards, course, part, type, manifests, occurs, occupies, occupying, places, puts, put, equipped, furnished, endowed, assigned, results, eligible, enabled, empowered, authorized, ordinarily, typically, specifically, expressly, pertaining, relating, concerning, regarding, consists, constitutes, incorporates, possessing, gains, obtain, acquire, enjoy, benefiting, conduct, execute, undertake, declare, initiates, initiating, resolving, resolves, engages, participates, triggered, activated, operative, operational, exercised, exercise, instance, instances, circumstances, context, scope, nevertheless, likewise, namely]
  - id: joiners
    role: joiner
    wordings:
      - <only> ,
      - (period|right|pretty cool|sound good|sounds good|is that (ok|okay|fine)|does that work|if that's (ok|okay|fine)|if possible|you know|that's (it|all)|simple as that|no matter what|across board|all (time|times)|in general|in total|at all) ,
      - (no|without|zero) [other|further] (constraints|constraint|limits|limitations|restrictions|conditions|strings [attached]|catch|frills)
      - (unconstrained|unrestricted|unconditional|unconditionally|n / a|, none ,)
      - (nothing|nowhere) (else|more|fancy|special)
      - (not|never|useless) (otherwise|anything else|elsewhere)
      - (no|not|never) other (action|actions|skill|skills|track|tracks|range|ranges)
      - (at|from) any <range-word>
      - (for|to) (me|you)
      - (this|^) (implant|augmentation|enhancement|modification|device|chip|cyberware|mod)
      - (to|on) (my|your|<owner>) sheet
      - to (work|play) with ,
      - ((how|what) about|my (guy|girl|gal|merc|samurai|netrunner|decker)|kind of|sort of|(benefit|benefits) from|in terms of|(put|in) simply|in short|long story short|for (free|good)|in addition|(this|little) (thing|baby|beauty|gizmo)|thing is|deal is)
      - (available|granted|given|awarded|added) to <owner>
      - ^ (he|she|his|her)
      - (he|she) (<takers>|may|can|adds)
      - (got|get|bought|built|found) myself
      - (stress goes to|paid in|costs) humanity [stress|track] [as usual]
      - (kick|kicks|kicking) in
      - (may|can|to|must|i|you) perform
      - (from|of) this (upgrade|implant)
      - by <me>
      - (way|much|lot|really) better
      - <when> (upgrade|it) is (used|active)
      - (bonus|effect) goes
      - (comes into play|takes effect|(switches|turns|comes) (on|online)|it helps|good (for|at|on))
  # Each must lead to an effect or a constraint.
  - id: conditions
    role: condition
    wordings: [<when>, <only>, but, during, must, needs, requires, (has|have|need|needs|got) to, gotta, anytime]
  - {id: leads, role: lead, wordings: [works, work, working, limited, restricted, constrained, confined, where]}
  - {id: prepositions, role: preposition, wordings: [in, at, "on", upon, onto, for, with, toward, towards]}
  - id: givers
    role: giver
    wordings: [give, gives, grant, grants, provide, provides, confers, bestows, offers, lend, lends, nets, lets, let, allow, allows, permits, enables, mean, means, meaning, so, add, adds, unlocks, creates, create, created, affords, imparts, yields, supplies, entitles, equips]
  - {id: takers, role: taker, wordings: [get, gets, gain, gains, receive, receives, enjoys, earns]}
  # These pass if the line names somebody that they can stand for.
  - {id: pronouns, role: pronoun, wordings: [he, she, him, his, her, he'll, she'll, they, them, their, they're, they've, they'll]}
  - {id: antecedents, role: antecedent, wordings: [<owner>, <helped>, <follower>, guy, <helpers>, mob, mooks, faction, goon]}
  # Never mere description, and never the name of a skill.
  - id: weighty
    role: weighty
    wordings: [<foe>, <allies>, <negation>, <against>, <penalty>, <cost>, <how-often>, <time-or-place>, <alternatives>, others, other, else, by, from, under, within, without, per, than, instead, sometimes, usually, occasionally, rarely, randomly, wearing, drinking, smoking, injecting, activating, wielding, eating, overloading, half, double]
  - id: reserved
    wordings:
      - (highest|lowest|best|worst|chosen|favorite|favourite|random|certain|everything|anything|everyone|everybody|nobody|nothing|both|some|most|we|us|our|what|here|into|up|down|out|off|over|total|skills|stress|scene|things|thing|luck|speed|life|lives|health|hp|initiative|init|accuracy|ammo|xp|credits|gold|money|level|levels|size)
      - (dice|die|armor|armour|fate|invoke|invokes|aspect|aspects|refresh|difficulty|reroll|rerolls|saves|hitpoints|toughness|inventory|attacker|defender|shooter|lower|bad|worse)
  # Real words that are one slip from a word of the game.
  - id: plain-words
    role: plain
    wordings: [night, diving, drying, dying, drove, chasm, hiking, hawking, serene, content, contact, depend, depends, depending, movie, mobile, moles, looks, fiction, fraction, friction, manor, mirror, resort, remover, plotting, pivot, socks, mentor, metal, menial, humidity, humility, reception, relayed, decayed, eternal, raining, mowing, mocking, stream, massive, medial, cruises, cooler, steal, scene, silence, severed, sewer, sewers]

  # ---- What the upgrade is. The words of a source may be passed over ------------------------------
  - id: gear
    wordings:
      - (implant|implants|chip|chips|chrome|cyberware|wetware|bioware|software|firmware|hardware|ware|gear|rig|kit|deck|cyberdeck|module|unit|system|suite|array|processor|coprocessor|computer|link|smartlink|jack|interface|uplink|device|gadget|sensor|sensors|scanner|analyzer|analyser|detector|modulator|optics|lenses|scope|visor|hud|goggles|mask|cloak|boots|gloves)
      - (nanites|nanobots|nanotech|nanos|graft|grafts|gland|glands|pump|injector|filter|booster|boosters|dampener|regulator|weave|plating|armor|armour|mesh|lacing|suit|coat|servos|wires|wiring|drug|drugs|stims|serum|pheromones|training|conditioning|mods|augment|augmentation|enhancement|modification|prosthetic|prosthesis|exoskeleton|blades|genes)
      - (reflexes|nerves|skin|eye|eyes|cybereye|cybereyes|ear|ears|arm|arms|cyberarm|leg|legs|cyberlegs|hands|fingers|spine|heart|liver|lungs|bones|skeleton|muscles|brain|cortex|voicebox|larynx|claws)
  - {id: owners, wordings: [(my|your|his|her|this|these)]}
  - {id: thing, wordings: ["(<owners> ...|[<fancy>] [<fancy>] <gear> [{_:describing}]) [<fitted>]"]}
  - {id: fancy, wordings: ["({_:unknown}|{_:listed}|<gear>|targeting|new|quick|fast|little|big)"]}
  - {id: fitted, wordings: ["(in|into|on|under|behind) (my|your|his|her) {_:describing} [{_:describing}]"]}
  - {id: story, wordings: ["... [(in|into|on|with|from|at|for|under) ...]"]}
  - {id: chatter, wordings: ["[ok|okay|hey|dude|well|yeah] [,] [so] [basically] [,]"]}
  - id: sources
    role: source
    wordings:
      - ", <chatter> <thing> [,] [that|which|they] (<givers>|<raise>|<soaks>|<hasten>|<helps> <me>|make|makes|kicks in|kick in)"
      - "(^|and) <chatter> (i have|i've|i had|i got|it's|<owners> ... (is|are)) ... [<fitted>] (, [and] [it|they|that|which]|and|that|which) ({_:number}|+|<givers>|<raise>|<plus>|i|my|makes|{_:listed}|<when>|<more>|<level>)"
      - "^ <chatter> (i|i'm|i've|it's|<owners>) <story> [than {_:describing}] [,] (so|which means|meaning)"
      - ", <chatter> <thing> (let|lets|help|helps|make|makes) me [...] (better|faster|easier|sharper|stronger|tougher|smarter|good|great|amazing) [at ...] ,"
      - "^ <chatter> (i'm|i am) [...] (ex|former|trained|natural|born|expert|veteran|pro) [...] ,"
      - "(thanks to|courtesy of|because of|owing to|by virtue of) ... [<fitted>]"
      - "(^ because <story>|(because|cuz|since) (i'm|i am|i was|i have|i've|<owners> ... (is|are)) <story>)"
      - "^ (with|using|through) <owners> [...] <gear>"
      - "(from|via) <owners> [...] <gear>"
      - "^ [{_:unknown}] [{_:unknown}|{_:listed}] <gear> (,|+)"
      - "<when> ... <gear> (gives|give|grants|lets)"
  - id: entity-sources
    role: source
    wordings:
      - "<entity-word> [[,|of] <level> {_:number}] of [{_:describing}] ({_:unknown}|<owned>) ,"
      - "<sole-entity> , [{_:unknown}|<owned>] ({_:unknown}|<owned>) ,"
      - "<sole-entity> , {_:capital} [{_:capital}] [{_:describing}] ,"
      - "(i have|i've|<control>) ... [,] [that|which|who|he|she|it] (counts as|statted as|treated as|as|,) {_:entity} ,"
      - "^ my ... [, {_:capital} [{_:capital}]] (is|,) {_:entity}"
      - "({_:unknown}|<owned>) [{_:unknown}|<owned>] (<follower>|<sole-entity>|(,|as) {_:entity} ,)"

  # ---- Everyday words for skills -----------------------------------------------------------------
  - {id: for-assets, skill: assets, wordings: [money, wealth, cash, resources, finances, funds]}
  - {id: for-athletics, skill: athletics, wordings: [ath, acrobatics, agility, parkour, running, sprinting, climbing, jumping, fitness, athleticism]}
  - {id: for-biotech, skill: biotech, wordings: [bio, genetics, bioengineering]}
  - {id: for-business, skill: business, wordings: [haggling, bargaining, commerce, trading, dealmaking]}
  - {id: for-charm, skill: charm, wordings: [charisma, charming, charms, charmed, persuasion, persuade, persuading, seduction, seduce, seducing, flirt, flirting, sweet talk, sweet talking, schmoozing]}
  - {id: for-close-combat, skill: close-combat, wordings: [melee, melee combat, brawl, brawling, hand to hand, hand to hand combat, martial arts, unarmed combat, fisticuffs, punching, punch, punches, punched, stabbed, close quarters combat, h2h, cqb]}
  - {id: for-composition, skill: composition, wordings: [writing, composing, songwriting]}
  - {id: for-cultures, skill: cultures, wordings: [etiquette, languages]}
  - {id: for-deception, skill: deception, wordings: [decep, lie, lies, lying, lied, bluff, bluffing, deceit, deceiving, deceives, deceived, trickery, conning, fast talk, bullshit, bullshitting]}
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
  - {id: for-programming, skill: programming, wordings: [coding, prog]}
  - {id: for-research, skill: research, wordings: [researching, investigation, investigating]}
  - {id: for-science, skill: science, wordings: [sci]}
  - {id: for-survival, skill: survival, wordings: [surv]}
  - {id: for-stealth, skill: stealth, wordings: [sneak, sneaks, sneaking, sneakiness, hide, hiding]}
  - {id: for-streetwise, skill: streetwise, wordings: [street smarts, streetsmarts]}

  # ---- Words that entries share ------------------------------------------------------------------
  - {id: whose, wordings: ["_ [all|one of|all of] [my|your|his|her|their|<owner>] [own|whole|entire] _"]}
  - {id: owner, wordings: [(character|pc|player|user|owner|wearer|bearer|wielder|holder|recipient|host|operator|subject|runner|edgerunner)]}
  - {id: me, wordings: [(me|you|him|her|<owner>)]}
  - {id: when, wordings: ["(when|whenever|while|whilst|if|iff|once|provided|providing|assuming|should|(as|so) long as|(any|every|each) time|anytime|in event|on condition|in which|where)"]}
  - {id: only, wordings: [(only|just|solely|exclusively)]}
  - {id: plus, wordings: ["[flat|straight|solid|nice|sweet|big|huge|hefty|tidy|little|small|modest|simple|plain|full|handy|free] (+|plus)"]}
  - {id: grant, wordings: ["(<takers>|give|gives|grant|grants|provide|provides|have|has|take|takes|add|adds) [me|you]"]}
  - {id: raise, wordings: [(boost|boosts|boosting|raise|raises|raising|increase|increases|increasing|improve|improves|enhance|enhances|buff|buffs|upgrades|bump|bumps|pumps|augment|augments|strengthen|strengthens|sharpens|reinforces|toughens|enlarge|enlarges|expand|expands|extend|extends)]}
  - {id: raised, wordings: ["(boosted|raised|increased|improved|enhanced|upgraded|augmented|buffed|bumped|extended|enlarged|expanded|strengthened|reinforced|rises|grows|[go|goes|bumped] up|<higher>)"]}
  - {id: higher, wordings: [(higher|better|bigger|larger|stronger|tougher)]}
  - {id: bonus, wordings: [(bonus|boost|buff|modifier|increase)]}
  - {id: onto, wordings: [(to|on|for|in|at|onto)]}
  - {id: rolls, wordings: [(roll|rolls|check|checks|test|tests)]}
  - {id: track-word, wordings: ["[stress] (track|threshold|track threshold|box|boxes)"]}
  - {id: boosted, wordings: ["{skill} [<trait>]", "{skill:track} (<track-word>|stress capacity)", "(threshold|capacity) of {skill:track} [<track-word>]"]}
  - {id: trait, wordings: [(capability|capabilities|competency|competencies|competence|category|categories|knowledge|expertise)]}
  - {id: consequence, wordings: ["(consequence|consequences|conseq|conseqs|consq|cons|con|wound|wounds|injury|injuries) [slot|slots|box]", (slot|slots)]}
  - {id: one-consequence, wordings: ["(consequence|conseq|consq|cons|con|wound|injury) [slot|box]", slot]}
  - {id: shifts, wordings: [(point|points|pt|pts|shift|shifts|box|boxes|stress box|stress boxes|capacity|rank|ranks)]}
  - {id: more, wordings: ["[one|1] (extra|additional|another|more|bonus|second|2 nd|spare|new|fresh|further|backup|supplementary|xtra|addl)"]}
  - {id: soaks, wordings: ["(absorb|absorbs|absorbing|absorbed|absorption|soak|soaks|soaking|soaked|hold|holds|holding|eat|eats|handle|handles|cover|covers|withstand|withstands|tank|tanks) [up]"]}
  - {id: harm, wordings: [(stress|hit|hits|damage|dmg|harm|trauma)]}
  - {id: heals, wordings: ["(heal|heals|healed|recover|recovers|recovered|clear|clears|cleared|mend|mends|fade|fades|vanish|vanishes|disappear|disappears|gone|removed|regenerate|regenerates|knit|knits) [up]", "((goes|go) away|(wears|wear|shake|shakes|shrug|shrugs|walk) off|(bounce|bounces) back|(get|gets) over)"]}
  - {id: healing, wordings: ["(healing|healer|recovery|recovering|clearing|regen|regeneration) [time|rate|speed|period]", "time [required|needed|it takes|taken] (to|for) <heals> [from]"]}
  - {id: mends, wordings: ["(<heals>|<healing>) [from]"]}
  - {id: step, wordings: ["[one|1|single] (step|size|level|category|tier|notch|stage|grade)"]}
  - {id: sooner, wordings: ["[<step>|way|much|lot|bit|real|crazy|super] (faster|quicker|sooner|earlier|early|quickly|fast|quick|rapidly|more quickly|more rapidly) [by <step>]"]}
  - {id: quick, wordings: [(faster|fast|quicker|quick|rapid|accelerated|speedy|sped up|hastened)]}
  - {id: hasten, wordings: [(accelerate|accelerates|accelerating|accel|speed up|speeds up|speeds|hasten|hastens|quicken|quickens)]}
  - {id: as-if, wordings: ["(as|like) [if|though] [(quickly|fast|quick) as]", "[same] (speed|rate|pace) (as|of)"]}
  - {id: sized, wordings: ["{slot} [<consequence>|one]"]}
  - {id: use, wordings: [(use|uses|using|roll|rolls|rolling)]}
  - {id: instead, wordings: [(instead of|in place of|in lieu of|rather than|in stead of|to replace|as substitute for|as replacement for|as stand in for)]}
  - {id: turn, wordings: [(exchange|round|turn)]}
  - {id: each-exchange, wordings: ["[once|one] (each|every|per|/) <turn>", once <turn>]}
  - {id: control, wordings: ["(control|controls|controlling|ctrl|command|commands|commanding|lead|leads|run|runs|own|owns|direct|directs|boss around|in charge of|(has|have) authority over|(i'm|am|is) (boss|head|leader|ceo) of|(have|has|got|gain|gains|get|gets|take|takes|in|assumes|exercises|grants|gives) (control|command) (of|over))"]}
  - {id: obeys, wordings: ["(at (my|your|his|her|their|character) (disposal|beck and call|command|side)|(works|work|working) for <me>|(answers|answer|reports|report|loyal) to <me>|on (my|your) payroll|on retainer|(obeys|obey|serves|serve) <me>|obeys|(does|do) (my|your) bidding|(backing|backs) me up|(does|do) (what|whatever|as) (i|you) (say|want|tell)|(follows|follow|takes|take|obeys|obey) (my|your|his|her) orders|under (my|your|his|her|their|<owner>) (control|command)|[whom] (i|you|<owner>|to) (control|controls|command|commands|run|lead|(boss|order) around)|(controlled|commanded|led|played) by <me>)"]}
  - {id: follower, wordings: [(sidekick|bodyguard|henchman|minion|assistant|butler|servant|companion|apprentice|subordinate|underling|lackey|retainer|npc|entity|follower|followers)]}
  - {id: group, wordings: [(gang|company|corp|corporation|syndicate|crew|squad|cult|union)]}
  - {id: sole-entity, wordings: ["(goon {entity=goon}|faction {entity=faction}|(mob|mooks|mook) {entity=mob})"]}
  - {id: entity-word, wordings: ["{entity} [of mooks|squad]"]}
  - {id: an-entity, wordings: ["[one|1|single] [loyal|small|personal|pet|trusty|hired|robot|little] [<level> {level:number}] <entity-word> [[,] [of|at|with] <level> {level:number}]"]}
  - {id: called, wordings: ["{name:proper} [[of] {name:capital}] [{name:capital}] [{name:capital}]", "{name:capital} [{name:capital}] {name:proper} [{name:capital}]", "{name:quoted}"]}
  - {id: level, wordings: [(level|lvl|lv|l|rank|tier|rating|rated)]}
  - {id: against, wordings: ["(vs|v|versus|[go|going|goes] [up] against|opposing|opposed (by|with|to)|(resisted|contested|countered|defended) (by|with)|to counter|countering|to oppose|facing|faced with)"]}
  - {id: foe, wordings: ["(opponent|opponents|opposition|enemy|enemies|foe|foes|adversary|adversaries|(person|guy|one) i'm (talking to|facing|fighting|up against)|attacker|attackers|defender|target|targets|someone|somebody|anyone|anybody|people|whoever|other (side|guy|party|person)|opposing (character|party|side))"]}
  - {id: rival, wordings: [(<foe>|they|they're|guy|guys)]}
  - {id: theirs, wordings: [(<foe>|their)]}
  - {id: zones, wordings: [(zone|zones|z)]}
  - {id: range-word, wordings: ["[effective] (range|rng|r|distance)"]}
  - {id: myself, wordings: ["(self|myself|yourself|himself|herself|themselves|themself|oneself|own (body|wounds|injuries|person|self))"]}
  - {id: somebody-else, wordings: ["[one] (others|(another|other|different) [willing] [character|characters|person|people|target|targets|player|players|pc|pcs|folks])", "(someone|somebody|anyone) else", "(someone|somebody|anyone|character|characters|person|people) (other than|besides|but|who isn't|that isn't) (<myself>|<me>)"]}
  - {id: allies, wordings: ["[one of [my|your]|one|another|other] [any|single|willing|consenting|chosen] (ally|allies|allied|friend|friends|friendlies|teammate|teammates|team mate|team mates|team|party|crew|squad|companion|companions|buddy|buddies|pal|pals|mate|mates|partner|partners|crewmate|crewmates|squadmate|squadmates|comrade|comrades|chummer|choom|wingman|colleague|(crew|team|squad|party) (member|members)|(friendly|allied|willing) (character|characters|pc))"]}
  - {id: helped, wordings: [(<allies>|<somebody-else>)]}
  - {id: helpers, wordings: [(sidekick|apprentice|assistant|goons|mooks|minions|henchmen|subordinate|subordinates|brother|sister|extras|driver)]}
  # Helpers that could as well be what a skill is used on, as in "drone Piloting".
  - {id: topics, wordings: [(drone|drones|gang|company|troops|factions|mobs|passengers|vehicle|vehicles|car|cars|bike|van|truck|turret|turrets|ship)]}
  - {id: owned, wordings: [(<helpers>|<topics>|faction|goon|mob)]}
  - {id: helps, wordings: ["(help|helps|helping|aid|aids|aiding|assist|assists|assisting|support|supports|supporting|benefit|benefits|benefiting|coach|coaching)"]}
  - {id: hurts, wordings: ["(affect|affects|affecting|hit|hits|hitting|target|targets|targeting|targetting|damage|damages|damaging|harm|harms|harming|hurt|hurts|hurting|wreck|ruin|trash|rattle|(go|goes|going) (after|for)|(aimed|directed) at)"]}
  - {id: aims, wordings: ["(on|upon|onto|toward|towards|target|targets|targeting|targetting|(aimed|directed) (at|toward|towards)|affects|affect|affecting|treat|treats|treating|(patch|patching|stitch|stitching|fix|fixing) [up]|heal|healing|operating|operate|tending)"]}
  - {id: deeds, wordings: ["(action|actions|<rolls>|hit|hits) [that|which]"]}
  - {id: be, wordings: [(is|are|am|remains|stays)]}
  - {id: nil, wordings: ["(no|zero|0|free (of|from)|clear of|(haven't|hasn't|not|don't|doesn't) (taken|got|have|marked|suffered|carrying))"]}
  - {id: marks, wordings: ["(stress|marks|damage|hits|(marked|ticked|checked|filled) [stress] (box|boxes)|[stress] (box|boxes)) [marked|ticked|checked|filled]"]}
  - {id: gauge, wordings: ["{track} [<track-word>|stress [level]]"]}
  - {id: unmarked, wordings: [(clear|clean|empty|unmarked|unstressed|untouched|stress free|stressless|blank|pristine|spotless|undamaged|intact|(isn't|aren't|not) (stressed|marked))]}
  - {id: no-stress, wordings: [<nil> <marks>]}
  - {id: overstressed, wordings: ["(overstressed|over stressed|overstress|over stress|[box|boxes] [marked|stressed|pushed|goes|maxed [out]] [box|boxes] (above|over|past|beyond|exceeds) [stress] threshold)"]}
  - id: deed
    wordings:
      - "{action:action}"
      - (offense|offence|offensively|attk) {action=attack}
      - (defensively|dodge|dodges|dodging|parry|parries|parrying|evade|evading) {action=defend}
  - {id: acting, wordings: ["(<onto>|during|<when>|<only>|part of|[<only>] (perform|performs)|i'm one) <deed> [action|actions]"]}
  - {id: attacks-with-a-skill, wordings: ["[incoming] {skill:untracked} [based] (attack|attacks)", "[incoming] (attack|attacks) [made] (with|using|from|by) {skill:untracked}"]}

  # ---- Effects -----------------------------------------------------------------------------------
  - id: amount
    wordings:
      - "[<raise>|<raised> [by]|<bonus> [of]|extra|additional] <plus> {boost:number} [extra|more] [<shifts>|<bonus>|edge|advantage]"
      - "{boost:number} (extra|more|further|additional|bonus|<higher>) [<shifts> [of stress]]"
      - "(worth|amounts to) <plus> {boost:number}"
      - "{boost:number} <shifts> (more|extra|of extra|<higher>|longer|bonus)"
      - "(<raised> [by]|<bonus> of|add|adds|adding) {boost:number} [<shifts>]"
      - "(extra|additional|further|another) {boost:number} [<shifts>]"
      - (extra|additional|another) (point|shift|box|stress box) {boost=1}
      - "{boost:number} [point] <bonus>"
      - "{boost:number} <shifts> (to|on|onto|added)"
  - id: boost-skill
    effect: boost-skill
    wordings:
      - <amount>
      - "<raise> [skill ,] (<boosted>|{skill:unknown}) [up] by [<plus>] {boost} [<shifts>]"
      - "<plus> {boost} [<shifts>|<bonus>] [<onto>] <boosted>"
      - "<higher> {skill} by {boost} [<shifts>]"
      - "(<raise>|push|pushes|kicks|takes|brings) {skill} up [by] {boost} [<shifts>]"
      - "<plus> {boost} [to] {skill:unknown}"
      - "{boost} (to|on|onto) {skill}"
      - "{boost} (extra|more|additional) {skill:track} [stress] (box|boxes)"
      - "(extra|additional|another) {skill:track} [stress] box {boost=1}"
      - "(, {skill:unknown}|{skill:proper}) <plus> {boost}"
      - ^ ({skill} {boost}|{boost} {skill})
      - (<raise>|bonus|better) <boosted>
  - id: skill-used
    role: detail
    wordings: [<boosted>, "({skill:proper} skill|{skill:unknown} <trait>)"]
  - {id: boost-words, role: detail, effect: boost-skill, wordings: [threshold, <raise>, <raised>]}
  - id: boost-consequence
    effect: boost-consequence
    wordings:
      - "<raise> [capacity of] (<sized>|<consequence>) [capacity] [by [<plus>] {boost} [<shifts>]]"
      - "<raise> <consequence> , {slot}"
      - "<plus> {boost} <onto> <sized>"
      - <sized>
      - <consequence>
  - {id: slot-amount, role: detail, effect: boost-consequence, wordings: [<amount>, "{boost} (more|extra|additional) <harm>", "(number|amount) of <shifts>", of (harm|damage|stress), "<soaks> up to {boost} (more|extra|additional) [<shifts>]", worth, (additional|extra|added) capacity]}
  - {id: slot, role: detail, wordings: [<sized>]}
  - id: slot-words
    role: detail
    beside: &slots [boost-consequence, new-consequence, accelerate-recovery]
    wordings: ["(<consequence>|<soaks>|what|severity|size|room|sustain|sustains|endure|withstand|carry|they|they're|upgraded|capacity|filled|fill|fills|sustained|suffered|incoming|than (usual|normal|normally|before|most|other people|others|everyone else|it (would|should) [otherwise|normally])|(usual|normal|regular|standard) <sized>)", "(to|for) <soaks> [<harm>|shifts]", "(absorbed|filled|suffered|taken) [only] by", becomes available]
  - id: new-consequence
    effect: new-consequence
    wordings:
      - "(<more>|third) {slot} [<one-consequence>]"
      - "(i|you|<owner>) (can|may|get to|able to|allowed to|want to|like to) take <more> {slot} [<one-consequence>]"
      - "<more> [{capacity} (shift|shifts|point|box)|<plus> {capacity}] <one-consequence>"
      - "{capacity} (shift|point) <one-consequence>"
      - "<more> <one-consequence> {capacity} ,"
      - "(gain|gains|create|creates|grants|grant|gives|adds|add|unlocks|get|gets) [me|you] {slot} [<one-consequence>] slot"
      - "{slot} <one-consequence> (from scratch|on top|in addition)"
      - (two|2) <sized> <instead> (one|1)
  - id: new-slot-size
    role: detail
    effect: new-consequence
    wordings: ["[<soaks> [to]] {capacity} (shift|shifts|point|points|stress)", "(<soaks>|capacity|size|worth|value|rated) [of|at] {capacity} [<shifts>]", "{capacity} capacity", ", [<plus>] {capacity} ,", "(on top|in addition|alongside) [(usual|normal|regular|standard) (one|ones|three|<consequence>)]"]
  - id: accelerate-recovery
    effect: accelerate-recovery
    wordings:
      - "<mends> [,] [<sized>] [,] (<sooner>|<quick>) [rate|pace|speed|from <sized>]"
      - "<hasten> [how (fast|quickly)|rate] <sized> <heals>"
      - "<sized> take (less time|<step> less) to <heals>"
      - "(<quick>|<hasten>) [<sized>|<consequence>] [,] <mends>"
      - "(<hasten>|accelerated) <sized>"
      - "<sized> (regen|regenerates) ,"
      - "<sized> [,] accelerated"
      - "<healing> [<sized>] (reduced|cut|shortened|lowered) [by] <step>"
      - "(reduces|reduce|cuts|shortens) <healing> [<sized>] [by <step>]"
      - "<mends> [<sized>] [<as-if>] <step> (smaller|lower|lighter|milder|less [severe|serious])"
      - "(<step> (smaller|lower|lighter|milder)|<recovers-when>) for <mends>"
      - "<healing> [<sized>] (shortened|accelerated)"
      - "<mends> [<sized>] [,] <recovers-when>"
  - id: recovers-when
    wordings:
      - "<as-if> [they] (moderate {slot=severe}|(mild|minor) {slot=moderate}|stress {slot=mild}) [<consequence>|one|ones]"
      - (after|at) [next|one|single] refresh {slot=severe}
      - (after|in) [next|one|1|single] scene {slot=moderate}
      - "[instantly|right] [as soon as|<when>] (end of scene|scene (ends|end|over)) [in which [they] (inflicted|taken)] {slot=mild}"
  - id: recovery-words
    role: detail
    effect: accelerate-recovery
    wordings: [<recovers-when>, on time track, "<instead> [after|lasting|waiting|taking] [next|whole|full] (session|refresh|scene)"]
  - id: replace-skill
    effect: replace-skill
    wordings:
      - "(<instead>|in for) {replaces}"
      - "{skill} [,] <instead> {replaces}"
      - "{skill} [,] ((treated|counts) as (if|though)|replace|replaces|replacing|(substitute|substitutes|substituting|sub|subs|subbing) for|(stand|stands|standing|fill|fills|filling) in|covers|doubles|serves as|acts as|counts as|count as|works as|used as|takes place|takes over) {replaces}"
      - "(<use>|treat|treats|count) {skill} (for|as|like|as if|as though) {replaces}"
      - "^ [replace skill ,] {skill:listed} (for|as) {replaces:listed}"
      - "(substitute|substitutes|substituting|sub|subs|swap in|swaps in) {skill} for {replaces}"
      - "(replace|replaces|replacing|swap out|swaps out|substitute) {replaces} (with|by) {skill}"
      - "(swap|swaps) out {replaces} for {skill}"
      - "{replaces} [<be>|may be|can be] ((replaced|substituted|swapped out) (by|with)|swapped out for) {skill}"
      - "{skill} [<be>|may be|can be] (substituted|subbed|swapped in) for {replaces}"
      - "(<when>|wherever) [rules|i|you|<owner>] (would|should|i'd|you'd|supposed to|normally) [normally|otherwise|ordinarily|usually] (use|roll|need|make|require|be (using|rolling)|have to (use|roll)) {replaces}"
      - "(would|i'd|you'd) (normally|otherwise|ordinarily|usually) (use|roll|need|require) {replaces}"
      - "[<when>|wherever] ([rules|gm] (calls|call|asks) for|asked to roll) {replaces}"
      - "[<when>|wherever] {replaces} (is|would be) (called for|required|needed)"
      - "[<when>|wherever] {replaces} would [normally|otherwise|ordinarily] [be] (rolled|used|apply)"
      - "{replaces} [,] [i|you|<owner>] [may|can] <use> {skill} instead"
      - "{replaces} <rolls> [resolved] (with|using|use) {skill}"
      - "(that|which) [would] normally (require|requires|use|uses) {replaces}"
      - "(don't have|doesn't have|lack|lacks|lacking|no) {replaces} [,] <use> {skill}"
      - "<use> {skill} <when> (need|needs|require|requires) {replaces}"
      - "for (anything|everything|<rolls>|action|actions|tasks) (that|which) [would] [normally|ordinarily|usually|otherwise] (need|needs|require|requires|use|uses|(call|calls) for) {replaces}"
  - id: replace-for-an-action
    effect: replace-skill
    constraints: [action]
    wordings: ["<use> {skill} <acting> <instead> {replaces}"]
  - {id: replacement-words, role: detail, effect: replace-skill, wordings: ["(substitute|instead <use>) {skill}", "{skill} instead ,", "(instead|in its place|in its stead|replace skill|which (i|he|she|<owner>) (lack|lacks))"]}
  - id: extra-action
    effect: extra-action
    wordings:
      - (<more>|free) [{skill}|{skill:proper}] action
      - one (extra|additional|more) [{skill}] action <turn>
      - <plus> (1|one) (action|{skill} action <each-exchange>)
      - (act|acts) [with] [{skill}] (twice|two times|again|second time|one more time) [<turn>]
      - "{skill} (twice|two times|second time) (<each-exchange>|<turn>)"
      - (two|2|2 x) [{skill}] actions [{skill}] <each-exchange>
  - id: extra-action-of-a-type
    effect: extra-action
    constraints: [action]
    wordings: ["([one|1] (extra|additional|another|second|bonus)|one more|free) [{skill}] {action} [action]", "{action} [{skill}] (twice|second time) [{skill}] <each-exchange>"]
  - id: action-words
    role: detail
    effect: extra-action
    wordings: [<each-exchange>, "during <turn>", "(in|during|of) (conflict|conflicts|fight|fights|combat|battle)", "<instead> (one|1|once)", "free", "(in addition to|on top of|alongside) (normal|usual|regular|ordinary|main) action"]
  - id: control-entity
    effect: control-entity
    wordings:
      - "<control> [another entity [,]] <whose> <an-entity>"
      - "<control> <whose> (<called>|[small|street|whole] <group>|<follower>|(supporting|additional|second|secondary) character|drone|robot)"
      - "(<takers>|(give|gives|grant|grants|provides) [me|you|<owner>]|have|has|got|hire|hires|hired|employ|employs|retain|retains|maintains|keep|keeps|recruit|recruits|call in|call on|summon|deploy|services of) [myself] <whose> ([one|1|single] [loyal|pet|trusty|hired|robot|personal|little] [<level> {level}] <sole-entity>|<follower>|extra {entity=extra} (,|who|(named|called) <called>))"
      - "<an-entity> [,] [who|that|which] <obeys>"
      - "^ ({entity} [control|x 1] ,|[<level> {level}] <sole-entity> [,] [<level> {level}] ,|{entity} <follower>)"
      - "<follower> [<called>] [,|as] {entity} ,"
      - ", <level> {level} mob {entity=mob} ,"
  - id: mob-level
    role: detail
    effect: control-entity
    wordings:
      - "(,|as|counts as|statted as|treat it as|call it|type|it's|he is|she is|who is) <an-entity> [level|tier|grade|class]"
      - <level> {level}
      - (<follower>|<obeys>|played by (referee|gm)|act|acts|helps|personal|orders|(follows|follow|following) <me> [around|everywhere])
      - (called|named|<follower>|<sole-entity>|extra) [,] <called>
      - <called> , {entity}
  - id: custom
    effect: custom
    wordings:
      - "custom [effect] [,] [{text}] [[,] [with] (base [stress]|stress|cost) [of] {base_stress}]"
      - "custom [effect] [,] [base [stress]|stress|cost] {base_stress} [,] {text}"
      - "{text} [,] [with] base [stress] [of] {base_stress}"
  - id: paying-track
    role: detail
    wordings:
      - "[but|and] (stress|hit|cost|strain) [,|incurred|caused|generated|from [this] upgrade] (goes|go|going|assigned|falls|lands|landing|hits|hitting|paid|taken|dealt|charged|applied|routed|redirected|shifted|moved|dumped|inflicted|borne|absorbed|comes|suffered|to|on|as|->|→) [by] {pays:track} [<track-word>|stress] [instead|<instead> humanity]"
      - "[but|and] (pay|pays|paying|paid|charged|billed|payable|cost|costs|costing|stresses|stressing|burns|drains|expense|price|strains) [by|from] {pays:track} [stress|<track-word>] [instead [of humanity]]"
      - "[but|and] (cause|causes|causing|deal|deals|dealing|take|takes|taking|inflicts|inflicting|incurs|suffer|suffers|generates|eat|,) {pays:track} stress [instead [of humanity [stress]]]"
      - "[but|and] (take|takes|suffer|suffers|eat) (stress|hit) (on|to|as) {pays:track} [<track-word>] [instead [of humanity]]"
      - "{pays:track} [<track-word>] ((pays|paying) [price|cost|bill]|(takes|taking|eats|bears|suffers|gets|absorbs|foots) (stress|hit|hits|strain|cost|bill)) [instead]"
      - "{pays:track} as (paying track|cost|price)"
      - (->|→) {pays:track}
  - {id: note, role: note, wordings: ["note [,] {text:quoted}"]}
  - {id: stated-stress, role: stated-stress, wordings: ["[total|final|net] stress [level|value] [,] [+] {stress:number} ,", ", cost {stress:number} ,", ", {stress:number} stress ,"]}

  # ---- Constraints -------------------------------------------------------------------------------
  - id: action
    constraints: [action]
    wordings: [<deed>, <acting>, "<deed> (<only>|action|actions|<rolls>)", "[single] action [type] , <deed>", "(<acting>|<deed>) (opponent|enemy|enemies|opponents|foe|foes|someone|somebody) ,", "(attack|attacks|attacking) target {action=attack} ,"]
  - {id: its-action, constraints: [action], beside: [control-entity], wordings: [<when> it <deed>]}
  - {id: action-kind, role: detail, constraints: [action], wordings: [(scene|conflict) (action|actions), in conflict]}
  - {id: defend-against-attacks, constraints: [action], wordings: ["(defend|defends|defending|defense|defence|dodge|dodging) (<against>|from) (attack|attacks) {action=defend}"]}
  - id: opposing-skill
    constraints: [opposing-skill]
    wordings:
      - "(<against>|opposes|opp|counters|protected by|faces) [<theirs>] [skill [,]] {skill} [<trait>]"
      - ", <rival> (uses|rolls) {skill} ,"
      - "(<when>|<against>|of|and) <rival> [who] (<use>|used|tries|try|trying|employ|employs|relies|rely|(comes|coming|swings|swinging|goes) at me|(resist|resists|resisting|defend|defends|defending|oppose|opposes|opposing|counters|responds|hits|hit) [me|you] (with|using)) {skill} [(on|at|against|to) <me>]"
      - "<against> <rival> who (<be>|tries to|try to) {skill}"
      - "<when> <rival> [<be>] {skill:everyday} [(on|at|against|to) <me>]"
      - "<when> <rival> [tries to|trying to|try to] {_:unknown} <me> (with|using) {skill:untracked}"
      - "(being|getting|get|i'm|am|is) (hit|targeted|hurt) (with|by) {skill}"
      - (being|getting|i'm|am|get|gets) (shot {skill=firearms}|lied to {skill=deception}|hacked {skill=hacking}|(punched|stabbed) {skill=close-combat}|intimidated {skill=intimidation}|charmed {skill=charm})
      - (spot|spotting|detect|detecting|see through|seeing through|notice|noticing) {skill}
      - "<against> (hit|hits|actions|<rolls>|damage|stress|harm) (<use>|[made|inflicted|caused|dealt] (with|by)|from) {skill:untracked}"
      - "{skill} [is] (used against <me>|opposing skill)"
      - "[single] (opposing|opposed|opp) skill [,] {skill}"
  - id: defend-against
    constraints: [action, opposing-skill]
    wordings: ["(defend|defends|defending|defense|defence) [<myself>] (<against>|from) ({skill}|<attacks-with-a-skill>) {action=defend}"]
  # A consequence has no roll, so a skill beside it can only be the other side's.
  - id: harm-from
    constraints: [opposing-skill]
    beside: *slots
    wordings:
      - "[from|<against>] (<harm>|<consequence>|<soaks>|shifts|struck|wounded|injured|caused|inflicted|dealt|sustained|suffers|suffered|received|resulting|results|comes|came|hurt) [inflicted|caused|dealt] (from|by|with) {skill:untracked} [<harm>]"
      - "[<soaks>|from|<against>] {skill:untracked} (hits|damage|dmg|wounds|injuries)"
      - "(<soaks>|from|<consequence> [,] [only] for|inflicted (by|with)) {skill:untracked}"
  - id: stress-track
    constraints: [stress-track]
    wordings:
      - "[<against> [<theirs>]|on <theirs>] {track} <track-word>"
      - "(<against>|for|on|<only>|<soaks>) {track} <harm>"
      - "{track} [<harm>|<track-word>] <only>"
      - "(<when>|for|to|that|which|and|<deeds>) (<hurts>|(deal|deals|dealing|cause|causes|causing|inflict|inflicts|inflicting) [<harm>]) [<theirs>] {track} [<track-word>|<harm>]"
      - "(affecting|targeting|targetting|(aimed|directed) at) [<theirs>] {track} [<track-word>]"
      - "(<only>|(limited|restricted) to|[single] [stress] track [,]) {track} [<track-word>]"
      - "<against> <theirs> {track} <track-word>"
      - on {track} ,
      - ", {track} (hits|damage|dmg) ,"
  - id: harm-to
    constraints: [stress-track]
    beside: *slots
    wordings:
      - for {track}
      - "[from|by] {track} (<harm>|<consequence>|one|ones|stuff)"
      - "[from|by|<against>] (<harm>|<soaks>|shifts) [<hurts>] {track} [<track-word>]"
      - (results|resulting|comes|came) from {track} <harm>
  - id: action-on-a-track
    constraints: [action, stress-track]
    wordings: ["<deed> [on|to|<hurts>] [<theirs>] {track} [<track-word>|stress]", "<deed> <against> (<theirs> {track} [<track-word>]|{track} <track-word>)", "{track} [<track-word>] <deed>"]
  - id: distance
    wordings:
      - "[[at] <range-word> [,|of]] [@|from] [exactly|precisely] {zones:number} <zones> [away|off|distant|out|apart|over|range|distance]"
      - "[@|at] <range-word> [,|of] [exactly] {zones:number}"
      - "[within|inside|up in|right in] (same|my|your|his|her|own|their) zone [as (<me>|<rival>|them)] {zones=0}"
      - (adjacent|next|neighbouring|neighboring|adjoining) (zone|zones) [over] {zones=1}
      - "[single] zone (away|over|distant) {zones=1}"
  - id: range
    constraints: [range]
    wordings:
      - <distance>
      - "(<when>|<against>|on|at|of|and) <rival> [<be>] [exactly|precisely|just] <distance>"
      - ", (target|opponent) [must be|has to be] <distance> ,"
  - {id: acting-at-a-range, constraints: [action, range], wordings: ["<deed> [<against>] <rival> <distance>"]}
  - {id: range-words, role: detail, constraints: [range], wordings: ["(no|not|neither) (closer|nearer|more|farther|further|less) [,] [or|nor|and] [no|not] (closer|nearer|more|farther|further|less)"]}
  - id: target
    constraints: [target]
    wordings:
      - "(<aims>|<only>) [<owner>] <myself> [up] {target=self}"
      - "(self|<myself> <only>) [target|targeted|targeting] {target=self}"
      - (<only>|works|use it|used|usable) on <me> {target=self}
      - (targeting|targets|target is) <me> [only] , {target=self}
      - "(<aims>|<against>|(patient|target) [of action] (is|must be|has to be)) <whose> <helped> [up] {target=another}"
      - (never|not|can't|cannot|doesn't|won't) <aims> (<myself>|<me>) {target=another}
      - (others only|only others) {target=another}
      - "limited (target|targets) [,] (<myself> {target=self}|<somebody-else> {target=another})"
      - target , (<myself> {target=self}|<somebody-else> {target=another})
  - id: action-on-a-target
    constraints: [action, target]
    wordings: ["(<when> <deed>|to <deed>|, <deed>|attacking) (<whose> <helped> {target=another}|<myself> {target=self})"]
  - {id: not-oneself, role: detail, constraints: [target], wordings: ["(not|never|<instead>) (<myself>|me|you) {target=another}", "[but] (not|never|can't|cannot|no) [use it] [on] (<helped>|one else) {target=self}"]}
  - id: stress-level
    constraints: [stress-level]
    wordings:
      - "<nil> {track} <marks> {level=no-stress}"
      - "without [any] ({track} stress|stress on <gauge>) {level=no-stress}"
      - "<no-stress> [[,] <gauge>] [marked|ticked|checked|filled] {level=no-stress}"
      - "((with|on|have|has|,) <unmarked>|unstressed|unmarked) [<gauge>] {level=no-stress}"
      - "<gauge> [,|<be>|has|shows|carries|bears] (<unmarked>|<no-stress> [on it]|without stress|(has|with) nothing [marked]) {level=no-stress}"
      - "{track} [stress [is|at|is at]] (0|zero) {level=no-stress}"
      - (nothing|none) [marked] <gauge> [boxes] [marked] {level=no-stress}
      - unless (<gauge> (stressed|marked|<harm>)|{track} stress) {level=no-stress} ,
      - "[<gauge> [,|<be>|gets|becomes|has]] <overstressed> {level=overstressed}"
      - "<overstressed> [,] <gauge> {level=overstressed}"
      - "(not|isn't) stressed <gauge> {level=no-stress}"
      - (above|over|past|beyond) {track} threshold {level=overstressed}
  - {id: level-words, role: detail, constraints: [stress-level], wordings: [stress level, (yet|whatsoever)]}
  - id: external
    constraints: [external]
    wordings:
      - (external|externally|ext)
      - (to <whose> <allies>|(given|granted|lent|applies|applied|goes|extends) to <somebody-else>)
      - (for|<helps>|give|gives|giving|grant|grants|granting|lend|lends|lets|let|allow|allows|behalf of|<raise>) <whose> <helped>
      - "(<helped>|[allied|friendly] {who:<owned>} [<obeys>]) [of [<owner>] (choosing|choice)] [, if willing ,] (<takers>|can|may|adds|add|has <plus>)"
      - "(on|to) <helped> (<rolls>|action|actions)"
      - (, <allies> ,|<allies> only|only <allies>)
      - (everyone|anyone|everybody) (on|in) <allies> <takers>
      - (give|gives|grant|grants|lend|lends|<helps>) ({who:proper}|{who:<owned>})
      - (<helps>|lend|lends) (someone|somebody|{who})
      - for ({who}|{who:<helpers>}|(my|your|his|her|<owner>|allied) {who:<owned>})
      - "<trait> of [allied|friendly] ({who:<owned>}|{who:unknown})"
      - of ({who:entity}|factions {who=factions}|goons {who=goons}|mobs {who=mobs}|extras {who=extras})
  - id: boost-for-allies
    effect: boost-skill
    constraints: [external]
    wordings:
      - "[on|to|<raise>] <helped> {skill}"
      - "<raise> {who:<owned>} {skill} <trait> by [<plus>] {boost}"
      - "<raise> (<helped>|{who:<owned>}) {skill} by [<plus>] {boost}"
      - "{skill} [<rolls>] of (my <allies>|[any] ally|another character)"
      - "(my|your) {who:<owned>} {skill}"
      - "^ <helped> [,] <plus> {boost}"
      - "(lend|lends|bestow|bestows|confer|confers|grant|grants|give|gives) <plus> {boost} [<bonus>] [<onto>] [{skill}] (on|upon|to) <helped> [{skill}]"
      - "<plus> {boost} [<bonus>] [<onto>] (<helped>|{who:<helpers>}|faction {who=faction}|goon {who=goon}) {skill}"
      - "{who:<owned>} ({skill}|{skill:unknown}) <trait>"
  - {id: allies-at-a-range, constraints: [external, range], wordings: ["<allies> <distance> <takers>"]}
  - {id: allies-acting, constraints: [external, action], wordings: ["(on|for|to) <allies> <deed>", "(for|to) <somebody-else> <deed>"]}
  - id: external-words
    role: detail
    constraints: [external]
    wordings:
      - "(not|never|<instead>|can't use it|no benefit) [for] (<myself>|<me>|mine)"
      - "[but|and] [still] (take|takes|eat|eats|suffer|suffers|pay|pays|bear|bears) [still] [humanity] stress [<myself>] ,"
      - (stress|cost) (on|stays with|falls on|goes to) <me>
  - id: delayed
    constraints: [delayed]
    wordings:
      - "[is|it's|with|subject to|after|+] (delayed|delay|slow|laggy) [acting|onset|release|effect] [(by|of) (<step>|[one|1] <turn>)] [(to|before|until) <start>]"
      - "(take|takes|taking|need|needs|requires) [extra|some|more|bit [of]|way|lot|little] (while|time|longer|moment|ages|forever|bit|minute|sec|few (seconds|moments|minutes)) [than (usual|normal)] [(to|before [it]) <start>]"
      - "(take|takes|need|needs) [one|1] (second|<turn>) (to|before [it]) <start>"
      - "(take|takes|taking) ([extra|additional] <step>|one (extra|additional|more) step) (longer|more|of time|up time track|on time track)"
      - "(warmup|windup|(warm|spin|wind) up (time|period)|not (instant|immediate)|isn't (instant|immediate))"
      - "(kicks in|kick in|takes effect|take effect|comes into effect|activates|arrives|lands|applies|(result|results|effect|bonus) (come|comes|arrive|arrives|happens)) (later|late|slowly|next <turn>|([one|1] <turn>|<step>) (later|late))"
      - (doesn't|does not|won't) (kick in|work|take effect|apply|activate) (right away|immediately|instantly|at once|straight away|until (later|(next|following) <turn>))
      - "(on|after|requires|needs) [following|subsequent] continue [action]"
  - {id: start, wordings: ["((kick|kicks) in|(warm|spin|spool|boot|wind|power|start|fire|charge|set) up|(take|takes) effect|activate|activates|start|arrive|get going|show up|boot|load|compile|calibrate|sync|prepare|work|works|charge|run|process|finish|act)"]}
  - {id: delay-words, role: detail, constraints: [delayed], wordings: [on time track, in conflict, (work|process) takes longer]}

  # ---- Words with two meanings, of which each is suggested ---------------------------------------
  - id: plus-one-slot
    effect: boost-consequence
    refusal: &slot This could be a second slot, or the usual one absorbing more.
    wordings: ["<plus> (1|one) {slot} <one-consequence> {boost=1} ,"]
  - {id: larger-slots, effect: boost-consequence, refusal: *slot, wordings: ["<plus> {boost} _ {slot} (consequences|slots|consequence slots)"]}
  - {id: one-more-slot, effect: new-consequence, refusal: *slot, wordings: ["<plus> (1|one) {slot} <one-consequence> ,"]}
  - id: plus-one-action
    effect: extra-action
    refusal: This could be an extra action, or a boost to the skill.
    wordings: ["<plus> (1|one) {skill} action"]
  - id: swap-for
    effect: replace-skill
    refusal: Either skill could be the one that is used.
    wordings:
      - (swap|swaps|trade|trades|switch|exchange) ({replaces} (for|with|to|and) {skill}|{skill} (for|with|to|and) {replaces})
      - ^ ({replaces} (->|→|>) {skill}|{skill} (->|→|>) {replaces})
  - id: mob-of
    effect: control-entity
    refusal: The number could be the mob's level, or only its size.
    wordings: ["<control> [small|street] (mob|mooks|<group>) of {level} [{_:unknown}] {entity=mob}", "<control> {level} (mooks|{_:unknown}) {entity=mob}"]
  - id: several
    effect: extra-action
    refusal: &several An upgrade gives one more, so each further one is an upgrade of its own.
    wordings: ["(two|2|three|3) <more> [{skill}] (actions|attacks)", "<plus> (two|2|three|3) [{skill}] actions"]
  - {id: several-slots, effect: new-consequence, refusal: *several, wordings: ["(two|2|three|3) (<more> <sized>|{slot} <consequence>)", "(<more>|<plus> {_:number} _) {slot} (consequences|slots|consequence slots)"]}
  - id: several-entities
    effect: control-entity
    refusal: *several
    wordings: ["(<control>|<grant>) [two|2|three|3|four|4|five|5|pair|couple|few|some] (goons {entity=goon}|extras {entity=extra}|factions {entity=faction})"]
  - id: a-skill-of-two-words
    effect: boost-skill
    refusal: A skill of several words that is not on the list needs quotes.
    wordings: ["<plus> {boost} [to] {skill:unknown} {skill:unknown}"]
  - id: whose-skill
    effect: boost-skill
    constraints: [external]
    refusal: &whose This could be their skill, or what your own is used on.
    wordings: ["<plus> {boost} [<onto>] ({who:<topics>}|extra {who=extra}|mob {who=mob}) {skill}", "^ {who:<topics>} {skill}"]
  - {id: for-a-topic, constraints: [external], refusal: *whose, wordings: ["(for|of) {who:<topics>}"]}
  - {id: for-whom, constraints: [external], refusal: "This could be whom the upgrade helps, or a limit in words.", wordings: ["for {who:proper}", "{who:proper} <takers>"]}
  - {id: bare-others, constraints: [external], refusal: &whom "This could mean helping their rolls, or acting on them.", wordings: ["(of|to|,) <somebody-else>"]}
  - {id: acting-or-not, constraints: [target], refusal: *whom, wordings: ["(of|to|,) <somebody-else> {target=another}"]}
  - id: at-enemies
    constraints: [target]
    refusal: &enemies This could be a limit on targets, or none.
    wordings: ["(<against>|on|upon) (enemy|enemies|opponents|foes|people|someone) , {target=another}"]
  - {id: acting-on-enemies, constraints: [action, target], refusal: *enemies, wordings: ["(<acting>|<deed>) (<against>|on) (enemy|enemies|opponents|foes) , {target=another}"]}
  - id: span-of-ranges
    constraints: [range]
    refusal: A range is one exact number of zones.
    wordings:
      - "(within|up to|under|over|beyond|past|out to|at least|at most|max|maximum|min|minimum|(less|more|closer|farther|further) than) (<range-word> [of] {zones} [<zones>]|{zones} <zones>) [away]"
      - "(<range-word> {zones} [<zones>]|{zones} <zones> [away]) ((or|and) (less|more|closer|farther|further|up|{_:number})|to {_:number}|{_:negative}|+|max|tops)"
      - "{zones} (+|or more|or fewer|(or|to) {_:number}|{_:negative}) <zones> [away]"
      - "((close|short|melee|touch) <range-word>|point blank [<range-word>]|up close|close quarters) {zones=0}"
      - at <range-word> ,
      - (medium|mid|long|far|extreme) <range-word>
  - id: incoming-attack
    constraints: [action]
    refusal: This could mean your defend action, or the other side's attack.
    wordings: ["((<against>|from|incoming) (attack|attacks)|attacked|under attack|<when> <rival> (attack|attacks|attacking) <me>|attacks (on|against|at) <me>) {action=defend}"]
  - id: attacked-with
    wordings: ["(<against>|from|by|<soaks>) <attacks-with-a-skill>", "(<rival> [who] (attack|attacks|attacking) [<me>]|attacked) (with|using|by) {skill}"]
  - {id: skill-of-an-attack, constraints: [opposing-skill], refusal: &attack "This could name an opposing skill alone, or an action too.", wordings: [<attacked-with>, "(resist|resists|resisting|dodge|dodging) {skill}"]}
  - {id: resist-a-skill, constraints: [action, opposing-skill], refusal: *attack, wordings: ["<attacked-with> ({action=defend}|{action=attack})", "[to|<when>] ((resist|resists|resisting) {action=resist}|(dodge|dodging) {action=defend}) {skill}"]}
  - id: a-skill-alone
    constraints: [opposing-skill]
    refusal: This could be the skill that the other side uses.
    wordings: ["{skill:untracked} only", "only [for] {skill:untracked}", ", {skill:untracked} ,"]
  - id: a-name-for-a-skill
    constraints: [opposing-skill]
    refusal: Only a skill on the list, a character's own or one in quotes earns a discount.
    wordings: ["<against> {skill:proper} ,"]
  - id: either-opponent
    constraints: [opposing-skill]
    refusal: &either An upgrade names one skill and one action, so "A or B" is two upgrades.
    wordings: ["<against> ({skill} (or|/|and|,) [<against>] {_:listed}|{_:listed} (or|/|and|,) [<against>] {skill})"]
  - {id: either-action, constraints: [action], refusal: *either, wordings: ["[<onto>|<when>] ({action} (or|/|and) {_:action}|{_:action} (or|/|and) {action})"]}
  - id: second-skill
    effect: boost-skill
    refusal: *either
    wordings: ["<plus> {boost} [to] [both] ({skill} (or|/|and) {_:listed}|{_:listed} (or|/|and) {skill})"]
  - id: striking
    constraints: [action]
    refusal: This could be a limit to the attack action, or none.
    wordings: ["(shooting|shots|firing|punching|stabbing|striking|swinging) {action=attack}"]
  - id: somewhat-stressed
    constraints: [stress-level]
    refusal: A stress level is either no stress or overstressed, on one track.
    wordings: ["(<gauge> (full|maxed [out])|stressed [out]) {level=overstressed}"]
  - id: bare-track
    constraints: [stress-track]
    refusal: A track's name alone could mean several things.
    wordings: [", {track} [stress] ,"]

  # ---- Words that stop a line --------------------------------------------------------------------
  - id: negation
    refusal: A constraint names the one case in which an upgrade does work.
    wordings:
      - (not|no|non|never|except|excepting|excluding|unless|without|neither|nor|cannot|can't|don't|doesn't|isn't|aren't|won't|haven't|hasn't|besides)
      - (not|never|cannot|can't) (applied|used|given) to <helped>
      - (other than|apart from|all but|anything but|everything but)
  - {id: alternatives, refusal: 'Each constraint names one case, so "A or B" is two upgrades.', wordings: [(or|either), "{_:listed} and (defense|defence|attack|attacks|movement) ,", "and {_:untracked} ,", "(both|as well as)"]}
  - id: how-often
    refusal: How often or how long an upgrade works is not a constraint.
    wordings:
      - "(twice|thrice|daily|temporarily|temporary|briefly|lasts|lasting|until|{_:number} (time|times|use|uses|charges))"
      - "(once|per|each|every|for|first|next) [{_:number}] (scene|scenes|session|day|hour|conflict|fight|combat|rounds|turns|exchanges)"
      - (once ,|for (while|bit|moment)|for (this|that|single|one|1) (roll|action|<turn>)|(first|next|last) (<turn>|<rolls>|<deed>))
  - id: time-or-place
    refusal: A time or a place is not a constraint, so it can earn no discount.
    wordings: [(after|before|following|near|outside|inside|among|underwater|indoors|outdoors)]
  - id: cost
    refusal: An upgrade is paid for in stress alone, so any other cost earns no discount.
    wordings:
      - (cost|costs|costing|spend|spends|spending|spent|pay|pays|paying|burn|burns|drains|consumes|sacrifice|fails|breaks|dies)
      - (takes|uses|needs|requires|as) [up] [whole|full] action ,
      - (but|and|then) (take|takes|suffer|suffers|mark|marks|deals|causes) [{_:track}] (<harm>|<consequence>|{_:slot})
      - (but|and|then|make|makes|leaves) {_:track} [<track-word>] [becomes|gets] <overstressed>
      - without (taking|causing|dealing) [{_:track}] stress
      - (take|takes|causes|deals) <nil> [{_:track}] stress
      - (i|you|<owner>) (must|have to|has to|need to|gotta) <deed>
      - (i'm|am|me|you|you're|move) slow ,
      - ((and|also) (can|may)|then) <deed>
      - (slow|slower) <deed>
      - (when|while|if) [i] _ (slow|delay|delayed)
      - (,|but|and|it) (takes|uses|needs|requires) [my|your] <deed> [action] ,
      - (must|have to|has to|forced to) <use> {_:listed} <instead>
      - (but|and|,) it (hurts|damages|harms|hits) (my|your) {_:track}
  - id: whose-action
    refusal: What somebody else does, or how they are, is not a constraint.
    wordings:
      - "(<when>|<against>|,|and) <foe> [who|that] [<be>|makes|make|takes|take|performs|tries to] (<deed>|<gauge> [<be>] (<overstressed>|<unmarked>|<no-stress>)|<overstressed>|has <nil>)"
      - "(on|at|for|<against>) (moving|attacking|defending|resisting|recovering) (<foe>|<helped>|<owner>|stuff|something)"
      - "(moving (stuff|something)|something (moving|moves|attacks))"
      - "<deed> [on|at|<against>] (me|you)"
      - "<when> [my|your] <helped>"
      - "<when> it (moves|attacks|defends|resists|is (moving|attacking|defending))"
      - "(attack|attacks|attacking) (him|her|<owner>) ,"
      - "(by|for each|for every|per|with|from) <helped>"
      - "<foe> [,] [<when>|and|but] (they|they're|their|he|she|his|her) (<deed>|<gauge> [<be>] (<overstressed>|<unmarked>|<no-stress>)|<overstressed>|<takers>)"
      - "<against> [<helped>] <deed>"
      - "on <somebody-else> <deed>"
      - (move|moves|moving) {_:number} <zones>
      - in {_:number} zones ,
      - (stay|stays|remain|(move|moves|moving) to) (same|next|adjacent|my) zone
      - (on my own ,|i'm [just] myself)
      - (attack|attacks) (on|against|at) (me|you|<myself>)
  - {id: some-stress, refusal: "A stress level is either no stress or overstressed.", wordings: ["(for|on|with|<when>) {_:track} stress {_:number}"]}
  - id: owner-and-allies
    refusal: An upgrade helps its owner, or with a discount somebody else, but not both.
    wordings: ["[for|to] (me|i|you|<myself>|<owner>) (and|or) <helped>", "<helped> (and|or) (me|i|you|<myself>|<owner>) ,", "(also|even) (<when>|for|on|<against>|applies|works)", (including|whether|regardless|especially|too)]
  - id: every-skill
    role: refusal
    effect: custom
    refusal: An upgrade boosts one skill.
    wordings: ["(to|on) ((all|any|every) (skill|skills|<rolls>) ,|everything|anything)", "<plus> {_:number} [to] (damage|dmg|armor|armour|initiative|health|hp|fate|dice|range (,|with))"]
  - id: penalty
    role: refusal
    effect: custom
    refusal: A boost is at least +1, and no effect takes anything away.
    wordings:
      - (minus|penalty|malus|lose|loses|losing|lost|lowers|lowered|reduce|reduces|reduced|decrease|decreases|decreased|drop|drops|weakens|weakened|subtract|subtracts|less|fewer|worse|halves|halved|goes down|down by)
      - "{_:negative} [<onto>] ({_:listed}|{_:slot})"
      - "({_:listed}|{_:slot}) (~ {_:number}|{_:negative})"
  - id: a-total
    role: refusal
    effect: custom
    refusal: A boost says how much is added, and not what the rating becomes.
    wordings: ["({_:listed}|<consequence>) [up] (to|as|becomes|equals|capped at) + {_:number}", "({_:listed}|<consequence>) [up] (to|becomes|equals|capped at) {_:number} ,", "(up to|at most|at least|max|maximum|cap|capped|set to|sets) [of|at] + {_:number}", "up to {_:number} (extra|more)"]
  - id: turned-round
    role: refusal
    effect: custom
    refusal: An upgrade does something for its owner, or for somebody whom the owner helps.
    wordings:
      - "(^|and|my|<owner>|makes|forces|force|gives|give|grants|lets) (<foe>|they) [must|have to|has to] (<takers>|use|uses|roll|rolls|take|takes|suffer|suffers|+|heal|heals|recover|recovers)"
      - "{_:entity} (controls|commands|owns|leads|runs|has control|in charge)"
      - "((controlled|owned|commanded|led|hunted) by|(loyal|belong|belongs|answer|answers|report|reports) to|(work|works) for|member of|under (control|command) of|orders from) {_:entity}"
      - "<helped> [{_:listed}] (gives|give|grants|lends) (me|you)"
      - "({_:listed}|^ it) (takes|needs|requires|uses|costs) <more> action"
      - "(need|needs) <more> action to"
      - "(i|you|<owner>) (take|takes) <more> {_:slot}"
      - "^ (<foe>|maximum|cap|limit) ,"
      - "(inflict|inflicts|deal|deals|cause|causes|suffer|suffers) <more> {_:slot}"
      - "<control> _ (any|every|each|all) {_:entity}"
      - "{_:entity} to {_:entity}"
      - "+ {_:number} to (resist|dodge) {_:listed}"
      - "(require|requires|need|needs|must|have to|has to) [have|get|roll|beat|score] [{_:listed} [of|at]] (+|{_:number} (more|extra|higher))"
      - "({_:untracked}|i|you|<owner>) (take|takes) (two|2|three|3|four|4) (more|extra)"
      - "(i|you|<owner>) (used to|(try|tries) to <control>)"
      - "{_:listed} _ (is|counts as|becomes) (free|<more>) action"
