# The set phrases of an upgrade's one-line form. A line that they cover, word for word, is read at once.
# Any other is searched for the cues of cues.yaml, which share the words and the refusals below.
#
#   (this|that)   a choice             <id>          the wordings of another entry
#   [maybe|not]   can be left out      ^             the start of the line
#   {boost}       a parameter          {slot=mild}   gives a parameter this value
#   {who:entity}  a parameter filled by another type of word, or by one of <id>'s words
#
# Brackets, semicolons, dashes and full stops all count as a comma. The sentence that a card prints
# for an effect or a constraint is always accepted, so it need not be repeated here.
vocabulary:
  # ---- Words that carry no meaning of their own -------------------------------------------------
  - id: ignored
    role: ignored
    wordings: [a, an, the, my, your, own, ":", "=", "*"]
  - id: abbreviations
    role: abbreviation
    wordings: [vs, v, lvl, lv, rng, rep, hum, mod, sev, atk, def, ext, opp, conseq, con, cons, incl]
  # What stands before "=" is read as what follows it. An ending is kept in a word that is listed here.
  - id: spellings
    role: abbreviation
    wordings: ["w/ = with", "w/o = without", "'s ="]
  - id: numbers
    role: number
    wordings: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  # A card's sentence is also accepted without these at its start.
  - id: openers
    role: opener
    wordings: [only, when, whenever, while, if]
  - id: joiners
    role: joiner
    wordings:
      - "^"
      - ","
      - (only|exclusively|solely|always)
      - (no constraints|unconstrained|none|n / a)
  - id: leads
    role: lead
    wordings:
      - (and|&|+|but|also|just|then|that|which|it|it's|this|is|are|am|be|upgrade|effect|constraint|constraints)
      - (when|whenever|while|whilst|if|iff|provided|providing|(as|so) long as|on condition)
      - (i|i'm|you|you're|i've|you've) [can|may]
      - (can|may|must)
      - (works|work|working|applies|apply|usable|useable|used|effective|active|valid|good|counts)
      - (limited|restricted) [to]
      - (lets|allows) (me|you) [to]

  # ---- Words that other entries share -----------------------------------------------------------
  - {id: plus, wordings: ["+", plus]}
  - {id: grant, wordings: ["(get|gets|gain|gains|give|gives|grant|grants|provide|provides|have|has|take|takes|receive|add|adds) [me|you]"]}
  - {id: raise, wordings: [(boost|boosts|boosted|raise|raises|increase|increases|improve|improves|enhance|enhances|buff|buffs|upgrade|upgrades|bump|augment|augments|strengthen|enlarge|expand)]}
  - {id: bonus, wordings: [(bonus|boost|buff|modifier|points|point)]}
  - {id: onto, wordings: [(to|on|for|in|at|onto)]}
  - {id: rolls, wordings: [(roll|rolls|check|checks|test|tests)]}
  - {id: track-word, wordings: ["[stress] (track|threshold|track threshold|box|boxes)"]}
  - {id: boosted, wordings: ["[skill] {skill} [skill] [<rolls>]", "{skill:track} <track-word>"]}
  - {id: consequence, wordings: ["(consequence|consequences|conseq|cons|con) [slot|box]", slot]}
  - {id: shifts, wordings: [(shift|shifts|point|points)]}
  - {id: more, wordings: [(extra|additional|another|bonus|second|2 nd|spare|new|added|further|one more|1 more|one extra|1 extra|one additional|1 additional|one new)]}
  - {id: heals, wordings: [(heal|heals|recover|recovers|clear|clears|mend|mends|goes away|go away)]}
  - {id: healing, wordings: [(healing|recovery|clearing|heal|regen|regeneration)]}
  - {id: sooner, wordings: ["[(one|1) step|step] (faster|quicker|sooner|earlier|quickly|fast|more quickly)"]}
  - {id: quick, wordings: [(faster|fast|quicker|quick|rapid|accelerated|speedy)]}
  - {id: use, wordings: [(use|uses|using|roll|rolls|rolling)]}
  - {id: instead, wordings: [(instead of|in place of|in lieu of|rather than|in stead of|to replace|as substitute for|as replacement for)]}
  - {id: each-exchange, wordings: ["[,] [in|for|once] (each|every|per|/) (exchange|round|turn) [(in|of) conflict]"]}
  - {id: control, wordings: ["(control|controls|controlling|ctrl|command|commands|lead|leads|run|runs|own|owns) [[another] entity [,] [type]]", "[<grant>|in] control (of|over)"]}
  - {id: level, wordings: [(level|lvl|lv|l|rank)]}
  - {id: against, wordings: [(vs|v|versus|against|opposing|opposed by|opposed with|resisted by|resisted with|to counter|countering|to oppose|facing)]}
  - {id: foe, wordings: [(opponent|opponents|opposition|enemy|enemies|foe|foes|attacker|defender|target|targets|they|other side)]}
  - {id: zones, wordings: [(zone|zones|z)]}
  - {id: range-word, wordings: ["[effective] (range|rng|r|distance)"]}
  - {id: myself, wordings: ["(self|myself|yourself|himself|herself|themselves|oneself|me|you|character himself|character herself)"]}
  - {id: somebody-else, wordings: ["(others|another|other) [character|characters|person|people|target|targets]", (someone|somebody|anyone) else]}
  - {id: allies, wordings: ["[another|other|willing] (ally|allies|allied|friend|friends|friendlies|teammate|teammates|team mate|team mates|team|party|party member|party members|crew|companion|companions)"]}
  - {id: helpers, wordings: [(sidekick|partner|drone|drones|gang|company|squad|troops|goons|minions|henchmen|subordinate|subordinates|brother|sister|mentor|factions|extras|mobs|driver|pilot|passengers)]}
  # Helpers that could as well be what a skill is used on, as in "drone Piloting".
  - {id: topics, wordings: [(drone|drones|gang|company|troops|factions|mobs|passengers)]}
  - {id: helps, wordings: ["[to|for] (help|helps|helping|aid|aids|aiding|assist|assists|assisting|support|supports|supporting|benefit|benefits|benefiting)"]}
  - {id: hurts, wordings: [(affect|affects|affecting|hit|hits|hitting|target|targets|targeting|targetting|damage|damages|damaging|harm|harms|harming)]}
  - {id: deeds, wordings: ["[for|on|in|with] (action|actions|hits) [that|which]"]}
  - {id: be, wordings: [(is|are|am|gets|becomes)]}
  - {id: unmarked, wordings: [(clear|clean|empty|unmarked|unstressed|untouched|stress free|stressless|free of stress|not stressed|not marked)]}
  - {id: no-stress, wordings: ["(no|zero|0|without|without any) (stress|marked boxes|marks|boxes marked)"]}
  - {id: overstressed, wordings: [(overstressed|over stressed|overstress|over stress|over threshold|above threshold)]}
  - {id: acting, wordings: ["[for|on|in|to|during|as|with|making|make|taking|take|doing|used (to|for|in)] {action} [action|actions|<rolls>]"]}
  # Never taken for an unlisted skill.
  - id: reserved
    wordings:
      - (all|any|every|everything|anything|everyone|anyone|anybody|everybody|nobody|nothing|each|both|some|most)
      - (he|she|him|her|his|them|their|we|us|our|its|these|those|what|there|here|by|from|into|under|during)
      - (damage|harm|dice|die|armor|armour|fate|invoke|invokes|aspect|aspects|skills|stress|scene|conflict|conflicts)

  # ---- Effects ----------------------------------------------------------------------------------
  - id: boost-skill
    effect: boost-skill
    wordings:
      - "[<grant>|<raise> [skill]|<bonus> [of]] <plus> {boost} [<bonus>] [<onto>] [[all] <boosted>]"
      - "[<raise>] <boosted> [<bonus>|<grant>|<be>|at|boosted [by]] [,] <plus> {boost} [<bonus>]"
      - "[<raise>] <boosted> [<bonus> [of]] {boost}"
      - <raise> <boosted> by [<plus>] {boost}
      - "<boosted> [<be>] (boosted|raised|increased|improved|up|goes up) by [<plus>] {boost}"
      - "<bonus> (to|on) <boosted> [of|by] [<plus>] {boost}"
      - "(add|adds|<bonus> of) {boost} <onto> <boosted>"
      - "{boost} [point] <bonus> <onto> <boosted>"
      - <raise> <boosted>
      - "{boost:negative} [<onto>] <boosted>"
      - "^ {boost} [to|on] {skill:listed}"
      - "[<grant>] {boost} (extra|more|additional) {skill:track} [stress] (box|boxes)"
      - "[<grant>] (extra|additional|another) {skill:track} [stress] box {boost=1}"
  - id: boost-for-allies
    effect: boost-skill
    constraints: [external]
    wordings:
      - "[<grant>] <plus> {boost} [<bonus>] [<onto>] (<allies>|<somebody-else>) <boosted>"
      - "(give|gives|grant|grants) (<allies>|<somebody-else>) <plus> {boost} [<bonus>] [<onto>] [<boosted>]"
      - "(<allies>|<somebody-else>) (get|gets|gain|gains|have|has|receive|receives) <plus> {boost} [<bonus>] [<onto>] [<boosted>]"
      - "[<raise>] (<allies>|<somebody-else>) <boosted> (by [<plus>]|<plus>) {boost}"
      - "[<grant>] <plus> {boost} [<bonus>] [<onto>] ({who:entity}|{who:<helpers>}) <boosted>"
      - "[<raise>] ({who:entity}|{who:<helpers>}) <boosted> (by [<plus>]|<plus>) {boost}"
      - "({who:entity}|{who:<helpers>}) (get|gets|gain|gains|have|has|receive|receives) <plus> {boost} [<bonus>] [<onto>] <boosted>"
  - id: boost-consequence
    effect: boost-consequence
    wordings:
      - "[<grant>] <plus> {boost} [<shifts>|capacity|<bonus>] [<onto>] ({slot} [<consequence>]|<consequence> [{slot}]) [capacity]"
      - "[<raise>] ({slot} [<consequence>]|<consequence> [{slot}]) [capacity|<bonus>|<grant>|absorbs|absorb] [,] <plus> {boost} [<shifts>|capacity]"
      - "<raise> [capacity of] ({slot} [<consequence>]|<consequence> [{slot}]) [capacity] [[by] [<plus>] {boost} [<shifts>]]"
      - "{slot} [<consequence>] (absorbs|absorb|soaks|soak|takes|holds) ({boost} (more|extra|additional) [<shifts>]|{boost} <shifts> more|(extra|additional|another) shift {boost=1})"
      - "{slot} [<consequence>] [<be>] (boosted|raised|increased|improved) by [<plus>] {boost}"
      - "(add|adds) {boost} [<shifts>] <onto> {slot} [<consequence>]"
  - id: new-consequence
    effect: new-consequence
    wordings:
      - "[<grant>|create|creates] <more> {slot} [<consequence>]"
      - "(<grant>|create|creates) {slot} <consequence>"
      - "[<grant>|create|creates] <more> <consequence> [[,] [of|slot] {slot}]"
      - "[<grant>|create|creates] <more> {capacity} <shifts> <consequence>"
      - "(<grant>|create|creates) {capacity} (shift|point) <consequence>"
      - "[<grant>|create|creates] <more> <consequence> [,] [of|with|worth|for] [capacity|size] [of] {capacity} [<shifts>]"
      - "[<grant>|create|creates] <more> <consequence> [,] [that|which] (absorbs|absorbing|holds|soaks) {capacity} [<shifts>]"
      - "^ {capacity} (shift|point) <consequence>"
      - "[<grant>|create|creates] new [<plus>] {capacity} <consequence>"
      - "[<grant>|create|creates] new <consequence> [,] <plus> {capacity}"
  - id: accelerate-recovery
    effect: accelerate-recovery
    wordings:
      - "({slot} [<consequence>]|<consequence>) <heals> <sooner>"
      - "<heals> [from] ({slot} [<consequence>]|<consequence>) <sooner>"
      - "(<heals>|<healing>) [,] <sooner> [,|from|for|on] {slot} [<consequence>]"
      - "(<heals>|<healing>) [,|of|for|from] {slot} [<consequence>] [,] [<be>] (<sooner>|accelerated|sped up)"
      - "(<heals>|<healing>) [,] (<quick>|accelerate) [,|of|for|on] {slot} [<consequence>]"
      - "{slot} [<consequence>] [,] (<heals>|<healing>) [,] [<be>] (<sooner>|accelerated|sped up)"
      - "(accelerate|accelerates|accel|speed up|speeds up|hasten|hastens|quicken|<quick>) {slot} [<consequence>] [[,] (<healing>|<heals>)]"
      - "(accelerate|accelerates|accel|speed up|speeds up|hasten|hastens|quicken|<quick>) [consequence] <healing> [[,|of|for|from|on] {slot} [<consequence>]]"
      - "{slot} [<consequence>] [,] (<quick> <healing>|[<healing>] [<be>] (accelerated|faster|sped up))"
      - "severe [<consequence>] <heals> (as|like|as if [it] [is|were]) moderate [<consequence>|one] {slot=severe}"
      - "moderate [<consequence>] <heals> (as|like|as if [it] [is|were]) mild [<consequence>|one] {slot=moderate}"
      - "mild [<consequence>] <heals> ((as|like) stress|at end of scene|when scene ends) {slot=mild}"
      - "{slot} [<consequence>] <heals> as if [it] [is|were] (one|1) step smaller"
  - id: replace-skill
    effect: replace-skill
    wordings:
      - "[<use>] {skill} [skill] [,] <instead> {replaces} [skill|track|<rolls>]"
      - "<use> {skill} [skill] (for|as) {replaces} [skill|track|<rolls>]"
      - "{skill} [skill] [can|may] (replace|replaces|replacing|substitutes for|substitute for|subs for|stands in for|stand in for|counts as|count as|acts as|works as|doubles as|as) {replaces} [skill|track]"
      - "(replace|replaces|swap|swaps|swap out) [skill] {replaces} [skill|track] [(with|by|for) {skill} [skill]]"
      - "(substitute|sub) {skill} for {replaces}"
      - "^ {skill:listed} for {replaces:listed}"
      - "<use> {skill} (when|whenever|where) (you|i) would [normally|otherwise] (use|roll) {replaces}"
      - "{replaces} [skill|track] [<be>] replaced (by|with) {skill}"
      - "<instead> {replaces} [,] <use> {skill}"
  - id: replace-for-an-action
    effect: replace-skill
    constraints: [action]
    wordings:
      - "<use> {skill} <acting> <instead> {replaces}"
      - "{action} (with|using) {skill} <instead> {replaces}"
  - id: extra-action
    effect: extra-action
    wordings:
      - "[<grant>] (<more>|free) [{skill}] action [<each-exchange>]"
      - "[<grant>] (<more>|free) action [<each-exchange>] [,] [of|for|in|with|using] {skill} [skill] [<each-exchange>]"
      - "{skill} [,] (extra|additional|bonus|second) action [<each-exchange>]"
      - "<plus> (1|one) ({skill} action|action [,] [of|for|in|with|using] {skill}) [<each-exchange>]"
      - "(act|acts) twice (with|using) {skill} [<each-exchange>]"
  - id: extra-action-of-a-type
    effect: extra-action
    constraints: [action]
    wordings:
      - "[<grant>] (<more>|free) [{skill}] {action} [action] [<each-exchange>]"
      - "[<grant>] (<more>|free) {action} [action] (with|using) {skill} <each-exchange>"
  - id: control-entity
    effect: control-entity
    wordings:
      - "<control> [[one|1] {entity}|goons {entity=goon}|{entity:word}|{entity:<helpers>}|{entity:quoted}]"
      - "<control> {entity} [of mooks] [,] [of|at] [<level>] {level}"
      - <control> {entity} of mooks
      - "<control> <level> {level} {entity} [of mooks]"
      - "[<grant>] [<level> {level}] {entity} under control"
      - "(controlled|loyal) {entity}"
      - "^ ({entity} [,] <level> {level}|<level> {level} {entity})"
  - id: custom
    effect: custom
    wordings:
      - "(custom|other) [effect] [,] [{text}] [[,] [with] (base [stress]|stress|cost) [of] {base_stress}]"
      - "custom [effect] [,] [base [stress]|stress|cost] {base_stress} [,] {text}"
      - "{text} [,] [with] base [stress] [of] {base_stress}"

  # ---- Details of the effect, given elsewhere in the line ---------------------------------------
  - id: skill-used
    role: detail
    wordings:
      - (with|<use>) {skill} [skill]
      - ^ {skill}
  - id: paying-track
    role: detail
    wordings:
      - "[stress|hit|hits|cost] (goes|go|going|falls|lands) (to|on|onto) {pays:track} [<track-word>] [instead [of humanity]]"
      - "[with] stress [is] [taken|dealt|paid|put] [to|on|onto|in|->|→] {pays:track} [<track-word>] [instead [of humanity]]"
      - "(pay|pays|paying|paid|charged|billed|payable) [for] [in|with|by|from|to|on] {pays:track} [stress|<track-word>] [instead [of humanity]]"
      - "(cost|costs|costing|stresses|stressing|burns|drains) {pays:track} [stress|<track-word>] [instead [of humanity]]"
      - "(,|cause|causes|causing|deal|deals|dealing|take|takes|taking|inflicts) {pays:track} stress [instead [of humanity [stress]]]"
      - "{pays:track} [<track-word>] (pays|takes (stress|hit|hits))"
      - (->|→) {pays:track}
      - "at (cost|expense) of {pays:track} [stress]"
  - id: mob-level
    role: detail
    wordings: ["[of|at] <level> {level:number}"]
  - id: note
    role: note
    wordings: ["note {text:quoted}"]
  - id: stated-stress
    role: stated-stress
    wordings: ["(stress|stress value|stress level|cost|costs) [of|is] [+] {stress:number}", ", {stress:number} stress"]

  # ---- Constraints ------------------------------------------------------------------------------
  - id: action
    constraints: [action]
    wordings:
      - <acting>
      - "[single] action [type] [is] [,] {action}"
      - single action
  - id: opposing-skill
    constraints: [opposing-skill]
    wordings:
      - "<against> [<foe>] [skill] {skill} [skill|<rolls>]"
      - "[<against>] <foe> [<be>] (<use>|(defend|defends|defending|attack|attacks|attacking|resists|opposes) with) {skill} [skill]"
      - "<against> (someone|anyone|those|people) using {skill}"
      - "[single] (opposing|opposed|opp) skill [is] [,] [{skill}]"
      - opp {skill}
  - id: defend-against
    constraints: [action, opposing-skill]
    wordings:
      - "[for|on|in|to] (defend|defending|defense|defence) (<against>|from) {skill} [attack|attacks] {action=defend}"
  - id: resist-a-skill
    constraints: [action, opposing-skill]
    caution: This is read as two constraints, the resist action and an opposing skill. If any action will do, write "vs." and the skill.
    wordings: ["[to] (resist|resisting) {skill:listed} {action=resist}"]
  - id: defend-against-attacks
    constraints: [action]
    wordings: ["[for|on|in|to] (defend|defending|defense|defence) (<against>|from) attacks {action=defend}"]
  - id: stress-track
    constraints: [stress-track]
    wordings:
      - "[on|for|in|to|<against>] {track} <track-word>"
      - "[,] [on|for|in] {track} [stress|hits|damage] only"
      - "(only|just|(limited|restricted) to) [on|for] {track} [stress|hits|damage]"
      - "(on|for) {track} [stress|hits|damage]"
      - "<against> {track} (stress|hits|damage)"
      - "{track} (hits|damage)"
      - "(take|takes|taking|absorbing|to absorb) {track} (stress|hits|damage)"
      - "[<deeds>|for] <hurts> {track} [<track-word>]"
      - "<deeds> (on|to) {track} [<track-word>]"
      - "[single] [stress] track [is] [,] {track}"
      - single stress track
  - id: action-on-a-track
    constraints: [action, stress-track]
    wordings:
      - "<acting> [on] {track} [<track-word>]"
      - "[for|on|in] {track} {action} [action|actions]"
  - id: range
    constraints: [range]
    wordings:
      - "[at|@|from|with] [exactly] <range-word> [of|is] [exactly] {zones} [<zones>] [exactly]"
      - "[target [<be>]|<against> <foe>|on <foe>] [at|from] [exactly] {zones} <zones> [away|off|distant|out|range|distance]"
      - "(target [<be>]|<against> <foe>|on <foe>) at <range-word> [of] {zones} [<zones>]"
      - "[target [<be>]] [in|at] same zone {zones=0}"
      - "[target [<be>]] [in|at] (adjacent|next|neighbouring|neighboring) zone {zones=1}"
      - "[at] <range-word>"
  - id: target
    constraints: [target]
    wordings:
      - "[<deeds>] [limited] (on|upon|at|target|targets|targeting|targetting|aimed at|affects|affecting|acting on|cast on) [is] [only] <myself> {target=self}"
      - "(self|myself|yourself) [target|targeted|targeting] {target=self}"
      - "[<deeds>] [limited] (on|upon|at|target|targets|targeting|targetting|aimed at|affects|affecting|acting on|cast on) [is] [only] (<somebody-else>|<allies>|enemy|enemies|opponents|foes) {target=another}"
      - "<against> (<somebody-else>|enemies|opponents|foes) {target=another}"
      - "(<somebody-else> only|only <somebody-else>) {target=another}"
      - "<against> <allies> {target=another}"
      - limited (target|targets)
  - id: action-on-a-target
    constraints: [action, target]
    wordings:
      - "<acting> (<somebody-else>|<allies>|enemies) {target=another}"
      - "<acting> (myself|yourself) {target=self}"
  - id: stress-level
    constraints: [stress-level]
    wordings:
      - "[stress level [,]] [with|at|have|has|having|there is] (no|zero|0|without|without any) {track} (stress|marks|boxes marked) {level=no-stress}"
      - "[stress level [,]] [with|at|have|has|having|there is] (<no-stress>|<unmarked>) [(on|in|to|,) {track} [<track-word>]|{track} [<track-word>]] {level=no-stress}"
      - "[stress level [,]] [with] {track} [<track-word>] [,] ([<be>] <unmarked>|[has|at|<be> at|shows] <no-stress>|isn't stressed|[stress] <be> [at] (0|zero)|stress (0|zero)|stress <be> <unmarked>) {level=no-stress}"
      - "[stress level [,]] [with] {track} [<track-word>] [,] [<be>] <overstressed> {level=overstressed}"
      - "unless {track} [<track-word>] (<be> (stressed|marked)|has [any] stress) {level=no-stress}"
      - "[stress level [,]] [with] <overstressed> [[on|in|,] {track} [<track-word>]] {level=overstressed}"
  - id: external
    constraints: [external]
    wordings:
      - "(external|externally|ext) [effect] [[,] [for|<helps>] (<allies>|<somebody-else>|{who}|{who:proper}|{who:entity}|{who:<helpers>})]"
      - "(for|<helps>) (<allies>|<somebody-else>) [action|actions|<rolls>]"
      - "[to|(given|granted|shared|lent) (to|with)] <allies>"
      - "(given|granted|lent) to <somebody-else>"
      - "[on|to] (<allies>|<somebody-else>) (action|actions|<rolls>)"
      - "(for|<helps>) ({who}|{who:entity}|{who:<helpers>})"
      - "(<helps>|for (ally|friend|teammate)) {who:proper}"
  - id: allies-acting
    constraints: [external, action]
    wordings: ["[for|on|<helps>] <allies> [<be>] {action} [action|actions|<rolls>]"]
  - id: delayed
    constraints: [delayed]
    wordings:
      - "[with|on|after|has] (delayed|delay) [effect|onset|activation] [[by] (one|1) step]"
      - (slow|slow acting|slow onset|slow to act|slow to start)
      - "(takes effect|kicks in|comes into effect|activates|acts) (later|late|after delay)"
      - "takes [(one|1) step|step] longer [on time track]"

  # ---- Lines that are read, but could mean something else ---------------------------------------
  # Each repeats wordings from above. Where both match, the caution is given.
  - id: plus-one-slot
    effect: boost-consequence
    caution: This is read as the usual slot absorbing one more shift. For a second slot, write "extra" in place of "+1"; to keep this reading, write "+1 to".
    wordings: ["[<grant>] <plus> (1|one) {slot} <consequence> {boost=1}"]
  - id: plus-one-action
    effect: extra-action
    caution: This is read as an extra action. For a boost to the skill, leave out "action".
    wordings: ["<plus> (1|one) {skill} action"]
  - id: swap-for
    effect: replace-skill
    caution: This is read as using the second skill in place of the first. To be sure, write "use A instead of B".
    wordings: ["(swap|swaps) [skill] {replaces} [skill|track] for {skill} [skill]"]
  - id: mob-of
    effect: control-entity
    caution: The number is read as the mob's level, not its size. To be sure, write "level".
    wordings: ["<control> {entity} [of mooks] of {level}"]
  - id: whose-skill
    effect: boost-skill
    constraints: [external]
    caution: This is read as an external effect, a boost to somebody else's skill. If it is your own skill, name the skill alone.
    wordings:
      - "[<grant>] <plus> {boost} [<bonus>] [<onto>] ({who:<topics>}|extra {who=extra}|mob {who=mob}) <boosted>"
      - "[<raise>] ({who:<topics>}|extra {who=extra}|mob {who=mob}) <boosted> (by [<plus>]|<plus>) {boost}"
      - "[<grant>] <plus> {boost} [<bonus>] [<onto>] (team|party|crew) <boosted>"
  - id: for-a-topic
    constraints: [external]
    caution: This is read as an external effect, which helps their rolls. If it is only what the skill is used on, it earns no discount, so put it in the aspect.
    wordings: ["for {who:<topics>}"]
  - id: at-enemies
    constraints: [target]
    caution: &enemies This is read as the constraint "Limited targets", so never on yourself. To be sure, write "on others"; if you meant no limit, leave it out.
    wordings: ["(<against>|on) (enemy|enemies|opponents|foes) {target=another}"]
  - id: acting-on-enemies
    constraints: [action, target]
    caution: *enemies
    wordings: ["<acting> enemies {target=another}"]

  # ---- Lines that must not be read as something close -------------------------------------------
  - id: negation
    refusal: A constraint names the one case in which an upgrade does work.
    wordings:
      - (not|no|non|never|except|excepting|excluding|unless|without|neither|nor|cannot|can't|don't|doesn't|isn't|aren't|won't|besides)
      - (other than|apart from|all but|anything but|everything but)
  - id: second-skill
    refusal: An upgrade names one skill, so "A or B" is two upgrades.
    wordings: ["(or|/|and|&|and / or) [<against>] {skill:listed}", "(or|/) {skill}"]
  - id: alternatives
    refusal: Each constraint names one case, so "A or B" is two upgrades.
    wordings: [(or|either|/), "(or|/) {track} (only|<track-word>)"]
  - id: span-of-ranges
    refusal: A range is one exact number of zones.
    wordings:
      - "(within|up to|under|over|beyond|at least|at most|max|maximum|min|minimum|less than|more than) [<range-word>] [of] [{zones:number}] [<zones>]"
      - "[at] <range-word> {zones:number} [<zones>] (or (less|more|closer|farther|further|{far:number})|(to|and) {far:number}|{far:negative}|+)"
      - "[at] (close|short|long|medium|melee|point blank|far) <range-word>"
      - "[at] point blank"
  - id: how-often
    refusal: How often an upgrade can be used is not a constraint.
    wordings: ["(once|twice|{count:number} (time|times|use|uses)) [per|each|every|/] [scene|session|day|conflict|fight|exchange|round|turn]"]
  - id: incoming-attack
    refusal: This could mean your defend action, or the other side's attack.
    wordings: ["(<against>|from) [{skill}] attacks", "[being] attacked [with {skill}|by {skill}]"]
  - id: bare-track
    refusal: A track's name alone could mean several things.
    wordings: ["{track}", "{track} [<be>] (stressed|marked|full)"]
  - id: bare-others
    refusal: This could mean helping their rolls, or acting on them.
    wordings: ["[to] <somebody-else>", for (me|myself|yourself|self)]
  - id: for-whom
    refusal: This could be whom the upgrade helps, or a limit in words.
    wordings: ["for {who:word}"]
  - id: every-skill
    refusal: An upgrade names one skill.
    wordings: ["[<onto>|<against>] ((all|any|every) (skill|skills|<rolls>)|everything|anything)"]
