# A mob has no base stress of its own: it costs its level.
# `profile` is what a character of that kind has in place of a full sheet.
entities:
  - name: faction
    base_stress: 4
    source: author
    profile: {aspects: 6, competencies: true, traits: [disposition, focus, influence], own_tracks: [leverage, prestige], threshold: 3, usual_slots: true}
  - name: extra
    base_stress: 2
    source: author
    profile: {aspects: 4, ratings: [3, 2, 2, 1, 1, 1], tracks: [cool, humanity], threshold: 3, points: 2, usual_slots: true}
  - name: goon
    base_stress: 1
    source: author
    profile: {aspects: 2, ratings: [3, 2, 1], categories: true, threshold: 4, consequence: 3}
  - name: mob
    source: author
    aliases: [mooks, mook]
    profile: {aspects: 1, categories: true}
