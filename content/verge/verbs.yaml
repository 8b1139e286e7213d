# Verbs for edges. `subjects` and `objects` are the kinds of node that make sense at the tail and at
# the head of the arrow. Book verbs that do not read as a sentence are completed ("feels for").
# `trouble` marks those that a generated game uses for complications.
verbs:
  # Stative: emotion
  - {verb: likes, class: stative, group: emotion, source: book,
     subjects: [person], objects: [organization, person, place, thing]}
  - {verb: loves, class: stative, group: emotion, source: book,
     subjects: [person], objects: [ideology, organization, person, place]}
  - {verb: adores, class: stative, group: emotion, source: book,
     subjects: [person], objects: [person, place, thing]}
  - {verb: appreciates, class: stative, group: emotion, source: book,
     subjects: [person], objects: [technology, organization, person]}
  - {verb: hates, class: stative, group: emotion, source: book, trouble: true,
     subjects: [organization, person], objects: [technology, ideology, organization, person, place]}
  - {verb: loathes, class: stative, group: emotion, source: book, trouble: true,
     subjects: [person], objects: [technology, ideology, organization, person, place]}
  - {verb: fears, class: stative, group: emotion, source: book,
     subjects: [organization, person], objects: [technology, ideology, organization, person, place, thing]}
  - {verb: trusts, class: stative, group: emotion, source: book,
     subjects: [organization, person], objects: [technology, organization, person]}
  - {verb: feels for, class: stative, group: emotion, source: book,
     subjects: [person], objects: [person]}
  - {verb: resents, class: stative, group: emotion, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: envies, class: stative, group: emotion, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: is homesick for, class: stative, group: emotion, source: house,
     subjects: [person], objects: [organization, place]}
  - {verb: is ashamed of, class: stative, group: emotion, source: house,
     subjects: [organization, person], objects: [ideology, person, thing]}
  - {verb: mourns, class: stative, group: emotion, source: house,
     subjects: [person], objects: [person, place]}
  - {verb: cannot forgive, class: stative, group: emotion, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: is terrified of losing, class: stative, group: emotion, source: house,
     subjects: [organization, person], objects: [technology, person, place, thing]}
  - {verb: is loyal to, class: stative, group: emotion, source: house,
     subjects: [organization, person], objects: [ideology, organization, person]}
  - {verb: terrifies, class: stative, group: emotion, source: house, trouble: true,
     subjects: [technology, ideology, organization, person, place, thing], objects: [organization, person]}

  # Stative: desire
  - {verb: wants, class: stative, group: desire, source: book,
     subjects: [organization, person], objects: [technology, person, place, thing]}
  - {verb: needs, class: stative, group: desire, source: book,
     subjects: [technology, ideology, organization, person], objects: [technology, person, thing]}
  - {verb: desires, class: stative, group: desire, source: book,
     subjects: [person], objects: [person, thing]}
  - {verb: prefers, class: stative, group: desire, source: book,
     subjects: [organization, person], objects: [technology, ideology, person]}
  - {verb: eschews, class: stative, group: desire, source: book,
     subjects: [ideology, organization, person], objects: [technology, thing]}
  - {verb: thinks they want, class: stative, group: desire, source: book,
     subjects: [person], objects: [person, thing]}
  - {verb: wants to ruin, class: stative, group: desire, source: book, trouble: true,
     subjects: [organization, person], objects: [organization, person, place]}
  - {verb: wants to replace, class: stative, group: desire, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: covets, class: stative, group: desire, source: house,
     subjects: [organization, person], objects: [technology, place, thing]}
  - {verb: is addicted to, class: stative, group: desire, source: house,
     subjects: [person], objects: [technology, thing]}
  - {verb: wants out of, class: stative, group: desire, source: house,
     subjects: [person], objects: [ideology, organization, place]}
  - {verb: would die for, class: stative, group: desire, source: house,
     subjects: [person], objects: [ideology, organization, person, place]}

  # Stative: ownership
  - {verb: has, class: stative, group: ownership, source: book,
     subjects: [organization, person, place], objects: [thing]}
  - {verb: owns, class: stative, group: ownership, source: book,
     subjects: [organization, person], objects: [technology, organization, place, thing]}
  - {verb: employs, class: stative, group: ownership, source: book,
     subjects: [organization], objects: [person]}
  - {verb: holds the patent on, class: stative, group: ownership, source: house,
     subjects: [organization, person], objects: [technology, thing]}
  - {verb: holds the deed to, class: stative, group: ownership, source: house,
     subjects: [organization, person], objects: [place]}
  - {verb: has a monopoly on, class: stative, group: ownership, source: house,
     subjects: [organization, place], objects: [technology]}
  - {verb: has a stake in, class: stative, group: ownership, source: house,
     subjects: [organization, person], objects: [technology, organization, place]}
  - {verb: belongs to, class: stative, group: ownership, source: house,
     subjects: [place, thing], objects: [organization, person]}
  - {verb: is pledged to, class: stative, group: ownership, source: house,
     subjects: [place, thing], objects: [organization, person]}
  - {verb: has the only key to, class: stative, group: ownership, source: house,
     subjects: [organization, person], objects: [place, thing]}
  - {verb: is heir to, class: stative, group: ownership, source: house,
     subjects: [person], objects: [organization, place, thing]}
  - {verb: lays claim to, class: stative, group: ownership, source: house,
     subjects: [ideology, organization, person], objects: [place, thing]}

  # Stative: belief
  - {verb: thinks about, class: stative, group: belief, source: book,
     subjects: [person], objects: [person, place]}
  - {verb: believes, class: stative, group: belief, source: book,
     subjects: [person], objects: [person]}
  - {verb: doubts, class: stative, group: belief, source: book,
     subjects: [organization, person], objects: [technology, ideology, person]}
  - {verb: believes in, class: stative, group: belief, source: house,
     subjects: [organization, person], objects: [ideology, person]}
  - {verb: suspects, class: stative, group: belief, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: worships, class: stative, group: belief, source: house,
     subjects: [ideology, organization, person], objects: [technology, person, thing]}
  - {verb: underestimates, class: stative, group: belief, source: house,
     subjects: [organization, person], objects: [technology, ideology, organization, person]}
  - {verb: blames, class: stative, group: belief, source: house, trouble: true,
     subjects: [ideology, organization, person], objects: [technology, ideology, organization, person]}
  - {verb: is sacred to, class: stative, group: belief, source: house,
     subjects: [technology, place, thing], objects: [ideology, organization]}
  - {verb: contradicts, class: stative, group: belief, source: house,
     subjects: [ideology, thing], objects: [ideology]}
  - {verb: justifies, class: stative, group: belief, source: house,
     subjects: [ideology], objects: [technology, ideology, organization]}
  - {verb: is taboo in, class: stative, group: belief, source: house,
     subjects: [technology, ideology, thing], objects: [place]}

  # Stative: recognition
  - {verb: recognizes, class: stative, group: recognition, source: book,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: affirms, class: stative, group: recognition, source: book,
     subjects: [organization, person, thing], objects: [ideology]}
  - {verb: forgets, class: stative, group: recognition, source: book,
     subjects: [person], objects: [person, place]}
  - {verb: ignores, class: stative, group: recognition, source: book,
     subjects: [organization, person], objects: [ideology, organization, person]}
  - {verb: knows, class: stative, group: recognition, source: book,
     subjects: [person], objects: [person]}
  - {verb: knows the truth about, class: stative, group: recognition, source: house, trouble: true,
     subjects: [organization, person], objects: [technology, ideology, organization, person, place, thing]}
  - {verb: remembers, class: stative, group: recognition, source: house,
     subjects: [person], objects: [person, place, thing]}
  - {verb: denies all knowledge of, class: stative, group: recognition, source: house,
     subjects: [organization, person], objects: [technology, organization, person, place, thing]}
  - {verb: has no record of, class: stative, group: recognition, source: house,
     subjects: [technology, organization], objects: [person, place]}
  - {verb: is the symbol of, class: stative, group: recognition, source: house,
     subjects: [person, place, thing], objects: [ideology, organization]}
  - {verb: is immune to, class: stative, group: recognition, source: house,
     subjects: [thing], objects: [technology]}
  - {verb: passes for, class: stative, group: recognition, source: house, trouble: true,
     subjects: [person, thing], objects: [person]}

  # Stative: components
  - {verb: consists of, class: stative, group: components, source: book,
     subjects: [technology], objects: [technology, thing]}
  - {verb: contains, class: stative, group: components, source: book,
     subjects: [place, thing], objects: [thing]}
  - {verb: is a kind of, class: stative, group: components, source: book,
     subjects: [technology], objects: [technology]}
  - {verb: is a front for, class: stative, group: components, source: house,
     subjects: [organization, place], objects: [organization, person]}
  - {verb: is built on, class: stative, group: components, source: house,
     subjects: [technology, place], objects: [technology]}
  - {verb: lies beneath, class: stative, group: components, source: house,
     subjects: [place, thing], objects: [place]}
  - {verb: houses, class: stative, group: components, source: house,
     subjects: [place], objects: [technology, organization, person, thing]}
  - {verb: is the missing part of, class: stative, group: components, source: house,
     subjects: [thing], objects: [technology, thing]}
  - {verb: is a heresy of, class: stative, group: components, source: house,
     subjects: [ideology], objects: [ideology]}
  - {verb: runs on, class: stative, group: components, source: house,
     subjects: [technology, place, thing], objects: [technology]}
  - {verb: is a forgery of, class: stative, group: components, source: house,
     subjects: [thing], objects: [thing]}
  - {verb: is the back door to, class: stative, group: components, source: house,
     subjects: [place, thing], objects: [technology, place]}

  # Stative: perception
  - {verb: perceives, class: stative, group: perception, source: book,
     subjects: [technology], objects: [person]}
  - {verb: sees, class: stative, group: perception, source: book,
     subjects: [technology], objects: [person, place]}
  - {verb: sees through, class: stative, group: perception, source: house, trouble: true,
     subjects: [person], objects: [ideology, organization, person]}
  - {verb: hears, class: stative, group: perception, source: book,
     subjects: [thing], objects: [person]}
  - {verb: smells, class: stative, group: perception, source: book,
     subjects: [person], objects: [thing]}
  - {verb: is blind to, class: stative, group: perception, source: house,
     subjects: [technology, organization, person], objects: [organization, person]}
  - {verb: is invisible to, class: stative, group: perception, source: house,
     subjects: [person, place, thing], objects: [technology, organization]}
  - {verb: overlooks, class: stative, group: perception, source: house,
     subjects: [place], objects: [place]}
  - {verb: haunts, class: stative, group: perception, source: house, trouble: true,
     subjects: [person, place, thing], objects: [person]}
  - {verb: shows the way to, class: stative, group: perception, source: house,
     subjects: [thing], objects: [place, thing]}
  - {verb: holds the secret of, class: stative, group: perception, source: house, trouble: true,
     subjects: [person, place, thing], objects: [technology, ideology, organization, person]}
  - {verb: reveals the flaw in, class: stative, group: perception, source: house,
     subjects: [technology, thing], objects: [technology, ideology, thing]}

  # Stative: ties
  - {verb: is married to, class: stative, group: ties, source: book,
     subjects: [person], objects: [person]}
  - {verb: works for, class: stative, group: ties, source: book,
     subjects: [person], objects: [organization, person]}
  - {verb: does not speak with, class: stative, group: ties, source: book,
     subjects: [person], objects: [person]}
  - {verb: vehemently opposes, class: stative, group: ties, source: book,
     subjects: [ideology, organization, person], objects: [technology, ideology, organization]}
  - {verb: owes, class: stative, group: ties, source: house,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: depends on, class: stative, group: ties, source: house,
     subjects: [technology, ideology, organization, place], objects: [technology, place, thing]}
  - {verb: answers to, class: stative, group: ties, source: house,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: is the public face of, class: stative, group: ties, source: house,
     subjects: [person], objects: [technology, ideology, organization]}
  - {verb: is banned from, class: stative, group: ties, source: house,
     subjects: [organization, person], objects: [place]}
  - {verb: is wanted by, class: stative, group: ties, source: house,
     subjects: [person], objects: [organization]}
  - {verb: is the last hope of, class: stative, group: ties, source: house,
     subjects: [technology, person, place, thing], objects: [ideology, organization, person]}
  - {verb: forbids, class: stative, group: ties, source: house,
     subjects: [ideology, organization], objects: [technology, thing]}
  - {verb: thrives in, class: stative, group: ties, source: house,
     subjects: [technology, ideology, organization], objects: [place]}
  - {verb: is the stronghold of, class: stative, group: ties, source: house,
     subjects: [place], objects: [ideology, organization]}
  - {verb: has a hold over, class: stative, group: ties, source: house, trouble: true,
     subjects: [ideology, organization, person], objects: [person]}
  - {verb: is the rival of, class: stative, group: ties, source: house,
     subjects: [place], objects: [place]}
  - {verb: incriminates, class: stative, group: ties, source: house, trouble: true,
     subjects: [thing], objects: [organization, person]}
  - {verb: is useless without, class: stative, group: ties, source: house,
     subjects: [technology, thing], objects: [person, thing]}

  # Dynamic
  - {verb: destroys, class: dynamic, source: book,
     subjects: [technology, organization], objects: [place, thing]}
  - {verb: kills, class: dynamic, source: book,
     subjects: [technology, organization], objects: [person]}
  - {verb: designs, class: dynamic, source: book,
     subjects: [organization, person], objects: [technology, thing]}
  - {verb: invents, class: dynamic, source: book,
     subjects: [organization, person], objects: [technology]}
  - {verb: creates, class: dynamic, source: book,
     subjects: [technology, organization], objects: [thing]}
  - {verb: operates, class: dynamic, source: book,
     subjects: [organization, person], objects: [technology, place]}
  - {verb: leads, class: dynamic, source: book,
     subjects: [person], objects: [organization]}
  - {verb: manages, class: dynamic, source: book,
     subjects: [organization, person], objects: [person, place]}
  - {verb: uses, class: dynamic, source: book,
     subjects: [organization, person], objects: [technology, thing]}
  - {verb: exploits, class: dynamic, source: book, trouble: true,
     subjects: [organization, person], objects: [technology, ideology, person, place]}
  - {verb: chases, class: dynamic, source: book, trouble: true,
     subjects: [organization, person], objects: [person]}
  - {verb: seeks, class: dynamic, source: book,
     subjects: [organization, person], objects: [person, place, thing]}
  - {verb: is trying to kill, class: dynamic, source: book, trouble: true,
     subjects: [organization, person], objects: [person]}
  - {verb: is trying to buy, class: dynamic, source: house,
     subjects: [organization, person], objects: [technology, organization, place, thing]}
  - {verb: runs, class: dynamic, source: book,
     subjects: [person], objects: [organization, place]}
  - {verb: taunts, class: dynamic, source: book, trouble: true,
     subjects: [person], objects: [organization, person]}
  - {verb: writes, class: dynamic, source: book,
     subjects: [person], objects: [thing]}
  - {verb: manufactures, class: dynamic, source: book,
     subjects: [organization, place], objects: [thing]}
  - {verb: protects, class: dynamic, source: book,
     subjects: [organization, person, thing], objects: [person, place]}
  - {verb: blackmails, class: dynamic, source: book, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: sleeps with, class: dynamic, source: book,
     subjects: [person], objects: [person]}
  - {verb: spies on, class: dynamic, source: house, trouble: true,
     subjects: [organization, person, thing], objects: [organization, person]}
  - {verb: secretly funds, class: dynamic, source: house,
     subjects: [organization, person], objects: [technology, ideology, organization, person]}
  - {verb: launders money for, class: dynamic, source: house,
     subjects: [organization, person, place], objects: [organization, person]}
  - {verb: informs on, class: dynamic, source: house, trouble: true,
     subjects: [person], objects: [organization, person]}
  - {verb: impersonates, class: dynamic, source: house, trouble: true,
     subjects: [person], objects: [person]}
  - {verb: hunts, class: dynamic, source: house, trouble: true,
     subjects: [organization, person], objects: [person]}
  - {verb: shelters, class: dynamic, source: house,
     subjects: [organization, person, place], objects: [person]}
  - {verb: smuggles, class: dynamic, source: house,
     subjects: [organization, person], objects: [technology, thing]}
  - {verb: sabotages, class: dynamic, source: house,
     subjects: [organization, person], objects: [technology, organization, place]}
  - {verb: preaches, class: dynamic, source: house,
     subjects: [organization, person], objects: [ideology]}
  - {verb: recruits from, class: dynamic, source: house,
     subjects: [ideology, organization], objects: [organization, place]}
  - {verb: infiltrates, class: dynamic, source: house,
     subjects: [ideology, organization, person], objects: [organization]}
  - {verb: is suing, class: dynamic, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: steals from, class: dynamic, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: lies to, class: dynamic, source: house, trouble: true,
     subjects: [person], objects: [organization, person]}
  - {verb: covers for, class: dynamic, source: house,
     subjects: [person], objects: [person]}
  - {verb: experiments on, class: dynamic, source: house, trouble: true,
     subjects: [organization, person], objects: [person, place]}
  - {verb: is evicting, class: dynamic, source: house, trouble: true,
     subjects: [organization], objects: [organization, person]}
  - {verb: censors, class: dynamic, source: house, trouble: true,
     subjects: [technology, organization], objects: [ideology, person]}
  - {verb: investigates, class: dynamic, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person, place, thing]}
  - {verb: bribes, class: dynamic, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: is slowly killing, class: dynamic, source: house, trouble: true,
     subjects: [technology, place, thing], objects: [person]}
  - {verb: keeps watch over, class: dynamic, source: house,
     subjects: [technology, organization, person], objects: [person, place]}
  - {verb: poisons, class: dynamic, source: house,
     subjects: [technology, organization, thing], objects: [place]}
  - {verb: powers, class: dynamic, source: house,
     subjects: [technology, thing], objects: [place, thing]}
  - {verb: spreads, class: dynamic, source: house,
     subjects: [technology, thing], objects: [ideology]}
  - {verb: undermines, class: dynamic, source: house,
     subjects: [technology, ideology], objects: [ideology, organization]}
  - {verb: is replacing, class: dynamic, source: house, trouble: true,
     subjects: [technology], objects: [technology, person]}
  - {verb: feeds on, class: dynamic, source: house,
     subjects: [technology, ideology], objects: [technology, ideology]}
  - {verb: divides, class: dynamic, source: house,
     subjects: [technology, ideology], objects: [organization, place]}
  - {verb: radicalizes, class: dynamic, source: house,
     subjects: [ideology, place], objects: [organization, person]}
  - {verb: demands the end of, class: dynamic, source: house,
     subjects: [ideology, organization], objects: [technology, place]}
  - {verb: enriches, class: dynamic, source: house,
     subjects: [technology, place], objects: [organization, person]}
  - {verb: jams, class: dynamic, source: house,
     subjects: [place, thing], objects: [technology]}
  - {verb: unlocks, class: dynamic, source: house,
     subjects: [thing], objects: [place, thing]}
  - {verb: leaks into, class: dynamic, source: house,
     subjects: [technology], objects: [place]}
  - {verb: is swallowing, class: dynamic, source: house,
     subjects: [place], objects: [place]}
  - {verb: supplies, class: dynamic, source: house,
     subjects: [organization, place], objects: [organization, place]}
  - {verb: draws pilgrims to, class: dynamic, source: house,
     subjects: [ideology, thing], objects: [place]}
  - {verb: breeds, class: dynamic, source: house,
     subjects: [technology, place], objects: [ideology]}
  - {verb: outlaws, class: dynamic, source: house,
     subjects: [organization, place], objects: [technology, ideology]}
  - {verb: guards, class: dynamic, source: house,
     subjects: [technology, organization, person], objects: [place, thing]}
  - {verb: hides in, class: dynamic, source: house,
     subjects: [organization, person], objects: [place]}
  - {verb: is rewriting, class: dynamic, source: house, trouble: true,
     subjects: [technology], objects: [ideology, person]}
  - {verb: trains, class: dynamic, source: house,
     subjects: [organization, person], objects: [person]}
  - {verb: tracks, class: dynamic, source: house, trouble: true,
     subjects: [technology, thing], objects: [person, thing]}
  - {verb: enforces, class: dynamic, source: house,
     subjects: [technology, organization], objects: [ideology]}
  - {verb: is losing ground to, class: dynamic, source: house,
     subjects: [ideology, organization], objects: [ideology]}
  - {verb: makes a relic of, class: dynamic, source: house,
     subjects: [ideology], objects: [thing]}
  - {verb: tempts, class: dynamic, source: house, trouble: true,
     subjects: [technology, ideology, thing], objects: [person]}
  - {verb: counterfeits, class: dynamic, source: house,
     subjects: [technology, organization, person], objects: [thing]}

  # Past
  - {verb: created, class: past, source: book,
     subjects: [organization, person], objects: [technology, thing]}
  - {verb: designed, class: past, source: book,
     subjects: [organization, person], objects: [technology, place, thing]}
  - {verb: invented, class: past, source: book,
     subjects: [person], objects: [technology]}
  - {verb: founded, class: past, source: book,
     subjects: [person], objects: [ideology, organization, place]}
  - {verb: begat, class: past, source: book,
     subjects: [ideology], objects: [ideology]}
  - {verb: gave birth to, class: past, source: book,
     subjects: [person], objects: [person]}
  - {verb: married, class: past, source: book,
     subjects: [person], objects: [person]}
  - {verb: retired from, class: past, source: book,
     subjects: [person], objects: [organization]}
  - {verb: quit, class: past, source: book,
     subjects: [person], objects: [organization]}
  - {verb: killed, class: past, source: book,
     subjects: [organization, person], objects: [person]}
  - {verb: resigned from, class: past, source: book,
     subjects: [person], objects: [organization]}
  - {verb: joined, class: past, source: book,
     subjects: [person], objects: [organization]}
  - {verb: saved, class: past, source: book,
     subjects: [organization, person], objects: [person, place]}
  - {verb: dated, class: past, source: book,
     subjects: [person], objects: [person]}
  - {verb: betrayed, class: past, source: house, trouble: true,
     subjects: [organization, person], objects: [organization, person]}
  - {verb: raised, class: past, source: house,
     subjects: [organization, person], objects: [person]}
  - {verb: framed, class: past, source: house, trouble: true,
     subjects: [organization, person], objects: [person]}
  - {verb: abandoned, class: past, source: house, trouble: true,
     subjects: [organization, person], objects: [ideology, person, place]}
  - {verb: stole, class: past, source: house,
     subjects: [organization, person], objects: [technology, thing]}
  - {verb: escaped from, class: past, source: house,
     subjects: [person], objects: [organization, place]}
  - {verb: bankrupted, class: past, source: house, trouble: true,
     subjects: [technology, organization, person], objects: [organization, person]}
  - {verb: testified against, class: past, source: house, trouble: true,
     subjects: [person], objects: [organization, person]}
  - {verb: was cloned from, class: past, source: house,
     subjects: [person], objects: [person]}
  - {verb: renounced, class: past, source: house,
     subjects: [organization, person], objects: [ideology]}
  - {verb: grew up in, class: past, source: house,
     subjects: [person], objects: [place]}
  - {verb: pawned, class: past, source: house,
     subjects: [person], objects: [thing]}
  - {verb: rebuilt, class: past, source: house,
     subjects: [technology, organization], objects: [person, place]}
  - {verb: gave rise to, class: past, source: house,
     subjects: [technology, place, thing], objects: [ideology, organization]}
  - {verb: began in, class: past, source: house,
     subjects: [technology, ideology, organization], objects: [place]}
  - {verb: was found in, class: past, source: house,
     subjects: [thing], objects: [place]}
  - {verb: disproved, class: past, source: house,
     subjects: [technology, person, thing], objects: [ideology]}
  - {verb: inspired, class: past, source: house,
     subjects: [ideology, place], objects: [technology, person]}
  - {verb: split from, class: past, source: house,
     subjects: [organization], objects: [organization]}
  - {verb: survived, class: past, source: house,
     subjects: [organization, person], objects: [technology, place]}
  - {verb: seceded from, class: past, source: house,
     subjects: [place], objects: [place]}
  - {verb: left for dead, class: past, source: house,
     subjects: [organization, person], objects: [person]}
