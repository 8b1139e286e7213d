# A mob has no base stress of its own: it costs its level.
entities:
  - {name: faction, base_stress: 4, source: author}
  - {name: extra, base_stress: 2, source: author}
  - {name: goon, base_stress: 1, source: author}
  - {name: mob, source: author, aliases: [mooks, mook]}
