# Ready to play: Load and Link are done, and Seat 1 has the first scene.
# Put your own names on the seats.
title: Dead Tired
description: >-
  The poor sell their sleep, the rich never miss a night, and the crews who tend the living sea
  wall have been awake since spring. Now the wall has bad dreams, and the storm is three days
  out. Dagny leads the sleepless. Ilse built the wall and knows where it will break. Inspector
  Ng has orders to find someone to blame before it does.
phase: run
next: Seat 1
players:
  - {name: Seat 1, character: Inspector Ng, tokens: 26}
  - {name: Seat 2, character: Ilse Vandersloot, tokens: 26}
  - {name: Seat 3, character: Dagny Thorsrud, tokens: 28}
  - {name: GM, gm: true, tokens: 26}
nodes:
  - {name: Transferable Sleep, kind: technology, marks: "!!!!!", by: Seat 1, position: {x: 0.8005, y: 0.3878}}
  - {name: Subpoenaed Dreams, kind: technology, marks: "!!", by: Seat 2, position: {x: 0.6592, y: 0.1148}}
  - {name: The Living Sea Wall, kind: technology, marks: "!!!!!!", by: Seat 3, position: {x: 0.8128, y: 0.6996}}
  - {name: Workday Autopilot, kind: technology, marks: "!!", by: GM, position: {x: 0.9454, y: 0.0511}}
  - {name: Rest Must Be Earned, kind: ideology, marks: "!!", by: GM, position: {x: 0.8382, y: 0.1185}}
  - {name: The Offline Sabbath, kind: ideology, marks: "!!", by: Seat 1, position: {x: 0.9418, y: 0.8079}}
  - {name: Let the Sea Have It, kind: ideology, marks: "!!!", by: Seat 2, position: {x: 0.6174, y: 0.8181}}
  - {name: Someone Must Pay, kind: ideology, marks: "!!", by: Seat 3, position: {x: 0.3549, y: 0.1148}}
  - {name: Goodnight Holdings, kind: organization, marks: "!!!!", by: Seat 3, position: {x: 0.6256, y: 0.562}}
  - {name: Sleepwalkers' Union, kind: organization, marks: "!!!!", by: GM, position: {x: 0.632, y: 0.3227}}
  - {name: Dream Inspectorate, kind: organization, marks: "!!", by: Seat 1, position: {x: 0.4843, y: 0.1587}}
  - {name: The Low Tide Choir, kind: organization, marks: "!!", by: Seat 2, position: {x: 0.4407, y: 0.8613}}
  - name: Dagny Thorsrud
    kind: person
    marks: "!!!!!"
    by: Seat 2
    position: {x: 0.0787, y: 0.0709}
    brief:
      role: >-
        You lead the Sleepwalkers' Union, the crews who tend the wall. Madam Oyelaran sleeps your
        nights, and you get through the days on Workday Autopilot. You once saved Ilse Vandersloot's
        life.
      aim: >-
        One whole night's sleep for every crew, while there is still a wall to wake up behind.
      pressure: >-
        The city wants someone to pay, and has settled on you: Inspector Ng has the warrant. Deacon
        Slow still loves you, and his choir is poaching your crews. Worst, the autopilot is botching
        repairs, and you cannot remember Tuesday.
      scene: >-
        Black. Then your eyes focus, as the autopilot lets go. You are standing on a crate in the
        pump hall, in the middle of a sentence, and four hundred grey faces are waiting for the end
        of it. At the back, someone starts humming the Low Tide Choir's hymn.
      goal: >-
        Win the strike vote, so that the crews move when you say: take control of Sleepwalkers'
        Union.
  - name: Ilse Vandersloot
    kind: person
    marks: "!!!!!"
    by: Seat 3
    position: {x: 0.2313, y: 0.562}
    brief:
      role: >-
        You designed the Living Sea Wall, and it made you famous. When the crack opened at Gate
        Nine, Goodnight Holdings paid you to call it harmless. The dormitory barges lie just below
        it.
      aim: >-
        To mend the wall, or clear the barges, without anyone learning how long you have known.
      pressure: >-
        Little Tax, whom you abandoned, is blackmailing you. Inspector Ng reads your dreams. Deacon
        Slow, who wants the flood, calls you its saint. And the blame is settling on Dagny Thorsrud,
        who saved your life.
      scene: >-
        Close on a pencil mark on wet, breathing stone. It is last week's, and the crack has passed
        it by an arm's length. Pull back: Gate Nine at low tide. A lawyer from Goodnight Holdings
        holds an umbrella over you, and this month's safety certificate.
      goal: >-
        Refuse to sign, and make it stick: weaken the edge “Goodnight Holdings bought the silence of
        Ilse Vandersloot”.
  - {name: Madam Oyelaran, kind: person, marks: "!!!!!", by: GM, position: {x: 0.3081, y: 0.4463}}
  - name: Inspector Ng
    kind: person
    marks: "!!!!"
    by: Seat 1
    position: {x: 0.2754, y: 0.248}
    brief:
      role: >-
        You read other people's dreams for the Dream Inspectorate, and you used to believe in the
        work. Lately you have been reading Ilse Vandersloot's. Every night, the wall breaks in the
        same place.
      aim: >-
        To arrest the right person, just once, and before the storm makes it pointless.
      pressure: >-
        The warrant in your coat is for Dagny Thorsrud. Madam Oyelaran pays your debts, and expects
        it served. And now Unit Marjorie has confessed to you that it is poisoning her.
      scene: >-
        Close on a teaspoon, stirring. Pull back: Madam Oyelaran's pantry, four in the morning. Unit
        Marjorie measures three drops into the bedtime milk, and asks whether you have come to stop
        it. Upstairs, a bell rings.
      goal: >-
        Trade your silence for a witness inside that house: take control of Unit Marjorie.
  - {name: Little Tax, kind: person, marks: "!!", by: Seat 1, position: {x: 0.1673, y: 0.7654}}
  - {name: Father Pham, kind: person, marks: "!", by: Seat 2, position: {x: 0.3662, y: 0.9638}}
  - {name: Unit Marjorie, kind: person, marks: "!", by: Seat 3, position: {x: 0.4875, y: 0.45}}
  - {name: Deacon Slow, kind: person, marks: "!!", by: GM, position: {x: 0.0624, y: 0.8079}}
  - {name: The Crack at Gate Nine, kind: place, marks: "!!", by: GM, position: {x: 0.4294, y: 0.6813}}
  - {name: A Dream of the Flood, kind: thing, marks: "!!", by: Seat 1, position: {x: 0.115, y: 0.44}}
  - {name: The Floodgate Key, kind: thing, marks: "!", by: Seat 2, position: {x: 0.2145, y: 0.9484}}
  - {name: The Dormitory Barges, kind: place, marks: "!", by: Seat 3, position: {x: 0.2704, y: 0.723}}
edges:
  - {from: Rest Must Be Earned, verb: justifies, to: Transferable Sleep, marks: "!", by: GM}
  - {from: Subpoenaed Dreams, verb: leak out of, to: Transferable Sleep, marks: "!!", by: GM}
  - {from: The Offline Sabbath, verb: forbids, to: Workday Autopilot, marks: "!", by: Seat 1}
  - {from: Workday Autopilot, verb: is botching repairs to, to: The Living Sea Wall, marks: "!!!", by: Seat 1}
  - {from: Let the Sea Have It, verb: demands the end of, to: The Living Sea Wall, marks: "!!", by: Seat 2}
  - {from: Transferable Sleep, verb: gives nightmares to, to: The Living Sea Wall, marks: "!!!", by: Seat 2}
  - {from: Someone Must Pay, verb: feeds on, to: Subpoenaed Dreams, marks: "!", by: Seat 3}
  - {from: The Offline Sabbath, verb: is losing ground to, to: Rest Must Be Earned, marks: "!!", by: Seat 3}
  - {from: Goodnight Holdings, verb: has a monopoly on, to: Transferable Sleep, marks: "!", by: Seat 3}
  - {from: Goodnight Holdings, verb: preaches, to: Rest Must Be Earned, marks: "!!", by: Seat 3}
  - {from: Sleepwalkers' Union, verb: tends, to: The Living Sea Wall, marks: "!!", by: GM}
  - {from: Goodnight Holdings, verb: is draining, to: Sleepwalkers' Union, marks: "!", by: GM}
  - {from: Dream Inspectorate, verb: trawls, to: Subpoenaed Dreams, marks: "!", by: Seat 1}
  - {from: Dream Inspectorate, verb: investigates, to: Sleepwalkers' Union, marks: "!", by: Seat 1}
  - {from: The Low Tide Choir, verb: sings of, to: Let the Sea Have It, marks: "!", by: Seat 2}
  - {from: The Low Tide Choir, verb: recruits from, to: Sleepwalkers' Union, marks: "!", by: Seat 2}
  - {from: Dagny Thorsrud, verb: leads, to: Sleepwalkers' Union, marks: "!!!", by: Seat 2}
  - {from: Dagny Thorsrud, verb: is addicted to, to: Workday Autopilot, marks: "!!", by: Seat 2}
  - {from: Ilse Vandersloot, verb: designed, to: The Living Sea Wall, marks: "!", by: Seat 3}
  - {from: Goodnight Holdings, verb: bought the silence of, to: Ilse Vandersloot, marks: "!!!", by: Seat 3}
  - {from: Madam Oyelaran, verb: owns, to: Goodnight Holdings, marks: "!", by: GM}
  - {from: Madam Oyelaran, verb: sleeps the nights of, to: Dagny Thorsrud, marks: "!", by: GM}
  - {from: Inspector Ng, verb: is losing faith in, to: Dream Inspectorate, marks: "!!", by: Seat 1}
  - {from: Inspector Ng, verb: reads the dreams of, to: Ilse Vandersloot, marks: "!", by: Seat 1}
  - {from: Little Tax, verb: smuggles sleep for, to: The Low Tide Choir, marks: "!", by: Seat 1}
  - {from: Ilse Vandersloot, verb: abandoned, to: Little Tax, marks: "!", by: Seat 1}
  - {from: Father Pham, verb: keeps, to: The Offline Sabbath, marks: "!!", by: Seat 2}
  - {from: Father Pham, verb: shelters, to: Little Tax, marks: "!", by: Seat 2}
  - {from: Unit Marjorie, verb: is slowly poisoning, to: Madam Oyelaran, marks: "!", by: Seat 3}
  - {from: Unit Marjorie, verb: secretly funds, to: Sleepwalkers' Union, marks: "!", by: Seat 3}
  - {from: Deacon Slow, verb: leads, to: The Low Tide Choir, marks: "!", by: GM}
  - {from: Deacon Slow, verb: still loves, to: Dagny Thorsrud, marks: "!", by: GM}
  - {from: The Crack at Gate Nine, verb: is splitting, to: The Living Sea Wall, marks: "!!", by: GM}
  - {from: Ilse Vandersloot, verb: lied about, to: The Crack at Gate Nine, marks: "!", by: GM}
  - {from: A Dream of the Flood, verb: incriminates, to: Madam Oyelaran, marks: "!", by: Seat 1}
  - {from: Little Tax, verb: stole, to: A Dream of the Flood, marks: "!", by: Seat 1}
  - {from: Deacon Slow, verb: would kill for, to: The Floodgate Key, marks: "!", by: Seat 2}
  - {from: Father Pham, verb: hides, to: The Floodgate Key, marks: "!", by: Seat 2}
  - {from: The Dormitory Barges, verb: lie just below, to: The Crack at Gate Nine, marks: "!", by: Seat 3}
  - {from: Someone Must Pay, verb: has settled on, to: Dagny Thorsrud, marks: "!", by: Seat 3}
  # Complications
  - {from: Unit Marjorie, verb: confessed to, to: Inspector Ng, marks: "!", by: Seat 2, complication: true}
  - {from: Inspector Ng, verb: has a warrant for, to: Dagny Thorsrud, marks: "!", by: Seat 2, complication: true}
  - {from: Little Tax, verb: blackmails, to: Ilse Vandersloot, marks: "!", by: Seat 3, complication: true}
  - {from: Madam Oyelaran, verb: pays the debts of, to: Inspector Ng, marks: "!", by: Seat 3, complication: true}
  - {from: Ilse Vandersloot, verb: owes her life to, to: Dagny Thorsrud, marks: "!", by: Seat 1, complication: true}
  - {from: Deacon Slow, verb: has made a saint of, to: Ilse Vandersloot, marks: "!", by: Seat 1, complication: true}
