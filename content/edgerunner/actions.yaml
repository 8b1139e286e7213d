actions:
  - {name: challenge, scene: true, source: house, aliases: [challenges]}
  - {name: contest, scene: true, source: house, aliases: [contests, contesting]}
  - {name: assessment, scene: true, source: house, aliases: [assessments, assess, assessing]}
  - {name: move, conflict: true, source: author, aliases: [moves, moving, movement]}
  - {name: attack, conflict: true, source: author, aliases: [attacks, attacking, offensive, atk]}
  - {name: defend, conflict: true, source: author, aliases: [defends, defending, defense, defence, defenses, defences, defensive, def]}
  - name: maneuver
    scene: true
    conflict: true
    source: author
    aliases: [maneuvers, maneuvering, manoeuvre, manoeuvres, manoeuvring, manoeuver, manouver]
  - {name: recover, conflict: true, source: author, aliases: [recovers, recovering, recovery]}
  - {name: resist, conflict: true, rolled: false, source: author, aliases: [resists, resisting]}
  - {name: continue, conflict: true, rolled: false, constrains: false, source: author, aliases: [continues, continuing]}
