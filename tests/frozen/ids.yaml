# Ids that a game, an upgrade, a character or the page's settings can hold.
themes: [mono, neon]
steps: [technologies, ideologies, organizations, people, tie-ins]
goals: [control, strengthen, weaken, create-node, create-edge, destroy]
effects: [boost-skill, boost-consequence, new-consequence, accelerate-recovery, replace-skill, extra-action,
  control-entity, custom]
constraints: [action, opposing-skill, stress-track, range, target, stress-level, external, delayed]
skills: [assets, athletics, biotech, business, charm, close-combat, composition, cultures, deception,
  driving, electronics, empathy, firearms, hacking, intimidation, leadership, mechanics, medical, net-smarts,
  performance, piloting, programming, research, science, stealth, streetwise, survival, combat, mental,
  mobility, net, social, technology, strategy, anti-air]
tracks: [cool, humanity, reputation]
actions: [challenge, contest, assessment, move, attack, defend, maneuver, recover, resist, continue]
slots: [mild, moderate, severe]
entities: [faction, extra, goon, mob]
time-track: [instant, a-few-moments, half-a-minute, a-minute, a-few-minutes, 15-minutes, half-an-hour,
  an-hour, a-few-hours, an-afternoon, a-day, a-few-days, a-week, a-few-weeks, a-month, a-quarter, half-a-year,
  a-year, a-few-years, a-decade, a-lifetime]
categories: [bionics, biotech, nanotech, dna, training, pharmaceuticals, equipment, social]
