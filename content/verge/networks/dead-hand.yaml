# Ready to play: Load and Link are done, and Seat 1 has the first scene.
# Put your own names on the seats.
title: The Dead Hand
description: >-
  At the foot of the Skyhook the dead keep their votes and their shares, and rent the living by
  the hour. Mrs. Abara has ruled the port for nine years since her funeral. Now a backup of her
  at thirty has woken, and hates what she became; on Friday a judge decides which one is real.
  Temi is the heir, Sunday the old woman's hired body, Zodwa the bailiff, and Chiara the
  restorer who cut eleven minutes from her mind.
phase: run
next: Seat 1
players:
  - {name: Seat 1, character: Young Mrs. Abara, tokens: 23}
  - {name: Seat 2, character: Chiara Lombardo, tokens: 24}
  - {name: Seat 3, character: Sunday Okon, tokens: 26}
  - {name: Seat 4, character: Temi Abara, tokens: 28}
  - {name: Seat 5, character: Zodwa Mbeki, tokens: 26}
  - {name: GM, gm: true, tokens: 23}
nodes:
  - {name: The Skyhook, kind: technology, marks: "!!!!!", by: Seat 1, position: {x: 0.0638, y: 0.4755}}
  - {name: Ancestor Emulation, kind: technology, marks: "!!!!!", by: Seat 2, position: {x: 0.9425, y: 0.4074}}
  - {name: Time-Shared Bodies, kind: technology, marks: "!!!!", by: Seat 3, position: {x: 0.8889, y: 0.6603}}
  - {name: Living Contracts, kind: technology, marks: "!!", by: Seat 4, position: {x: 0.8519, y: 0.8213}}
  - {name: Memory Escrow, kind: technology, marks: "!!", by: Seat 5, position: {x: 0.9534, y: 0.9581}}
  - {name: The Sunshade, kind: technology, marks: "!!", by: GM, position: {x: 0.0721, y: 0.8365}}
  - {name: Votes for the Dead, kind: ideology, marks: "!!!", by: GM, position: {x: 0.9485, y: 0.0445}}
  - {name: "One Body, One Life", kind: ideology, marks: "!!!", by: Seat 1, position: {x: 0.867, y: 0.5144}}
  - {name: "Filial Piety, Forever", kind: ideology, marks: "!", by: Seat 2, position: {x: 0.893, y: 0.1357}}
  - {name: The Debt Jubilee, kind: ideology, marks: "!!", by: Seat 3, position: {x: 0.529, y: 0.9581}}
  - {name: Altitude Is Virtue, kind: ideology, marks: "!", by: Seat 4, position: {x: 0.057, y: 0.2305}}
  - {name: Every Copy Has a Soul, kind: ideology, marks: "!!", by: Seat 5, position: {x: 0.7199, y: 0.0457}}
  - {name: Abara Freight, kind: organization, marks: "!!!", by: Seat 5, position: {x: 0.1985, y: 0.5715}}
  - {name: "The Board, Deceased", kind: organization, marks: "!!!!!", by: GM, position: {x: 0.2686, y: 0.0481}}
  - {name: The Hosts' Union, kind: organization, marks: "!!!", by: Seat 1, position: {x: 0.7161, y: 0.7022}}
  - {name: The Widows' Bank, kind: organization, marks: "!!!", by: Seat 2, position: {x: 0.212, y: 0.8122}}
  - {name: Mbeki & Daughters, kind: organization, marks: "!", by: Seat 3, position: {x: 0.7093, y: 0.8305}}
  - {name: Second Draft Church, kind: organization, marks: "!!", by: Seat 4, position: {x: 0.4878, y: 0.0949}}
  - {name: The Late Mrs. Abara, kind: person, marks: "!!!!!!!", by: Seat 4, position: {x: 0.7259, y: 0.2925}}
  - name: Temi Abara
    kind: person
    marks: "!!!!!"
    by: Seat 5
    position: {x: 0.5459, y: 0.4645}
    brief:
      role: >-
        You are heir to Abara Freight, and have been for the nine years since the funeral. You spend
        your allowance in secret on the Hosts' Union. It was you who hired Chiara Lombardo.
      aim: >-
        To inherit at last, and to run the port for the living.
      pressure: >-
        A second will disinherits you, and an octopus has stolen it. Young Mrs. Abara could win
        everything, and has never heard of you. Sunday Okon knows of a plot against you. Zodwa Mbeki
        loves you, and her firm is evicting your union.
      scene: >-
        Under water, looking up: your face, and your best shoes, at the edge of a flooded bank
        vault. A tentacle lifts a sealed jar into the light, with a paper inside. Seven more are
        holding other people's bids.
      goal: >-
        Outbid them all, or outwit Eightball: take control of The Second Will.
  - name: Sunday Okon
    kind: person
    marks: "!!!!!"
    by: GM
    position: {x: 0.7244, y: 0.4086}
    brief:
      role: >-
        You are a host: the Late Mrs. Abara wears you by the hour. Auntie Comfort raised you to be
        useful. Precious Dlamini of the Hosts' Union trusts you, and you inform on the union.
      aim: >-
        Your own body, all day long, and one friend whom you have not sold.
      pressure: >-
        The Party of the Living wants your head, for the woman who is sometimes in it. Zodwa Mbeki
        has a writ for the rest of you. And you heard a plot against Temi Abara, spoken in your own
        voice.
      scene: >-
        Close on your hand, wearing her rings, holding her pen above an order with Temi's name on
        it. You should be asleep for two more hours. Pull back: the boardroom, and twelve dead
        directors watching. The little finger moves because you tell it to.
      goal: >-
        Stay awake, and keep that hand from signing: weaken the edge “The Late Mrs. Abara wears
        Sunday Okon”.
  - {name: Auntie Comfort, kind: person, marks: "!", by: Seat 1, position: {x: 0.5859, y: 0.8329}}
  - name: Zodwa Mbeki
    kind: person
    marks: "!!!!!"
    by: Seat 2
    position: {x: 0.5682, y: 0.6359}
    brief:
      role: >-
        You are the best bailiff at Mbeki & Daughters, and one of the daughters. You collect on
        living contracts, in flesh and in memories. You love Temi Abara.
      aim: >-
        To leave the family firm, and to take the whole of your past with you.
      pressure: >-
        Auntie Comfort owns your childhood, and charges you to visit it. Chiara Lombardo erased a
        year of your life, and you do not know why. Your next writ is for Sunday Okon, whom Auntie
        raised.
      scene: >-
        Sunlight, a yard, a birthday cake with six candles. The picture freezes: your time is up.
        Pull back to a viewing booth in the Widows' Bank, where Auntie Comfort holds out her hand
        for another coin. You lay Sunday's writ in it.
      goal: >-
        Trade a delay for your early years: weaken the edge “Auntie Comfort owns the childhood of
        Zodwa Mbeki”.
  - {name: Bishop Okoro, kind: person, marks: "!", by: Seat 3, position: {x: 0.3516, y: 0.1502}}
  - name: Young Mrs. Abara
    kind: person
    marks: "!!!!!"
    by: Seat 3
    position: {x: 0.6444, y: 0.1417}
    brief:
      role: >-
        You are a backup, made at thirty and woken last month by the Second Draft Church. You have
        read what you did with the rest of your life, and you despise the dead woman who did it.
      aim: >-
        A body to stand up in on Friday, and a ruling that you are the real Mrs. Abara.
      pressure: >-
        The Late Mrs. Abara is trying to delete you, and is blackmailing Judge Achterberg, who is
        still in love with you. And there is an heir, Temi, of whom you have never heard.
      scene: >-
        We see through a cracked tablet, propped on a hymn book: the church crypt, and a tank with
        someone asleep in it. Bishop Okoro stands between you and the glass, explaining that he has
        had another offer. Your battery shows nine per cent.
      goal: >-
        Talk your way into that tank: take control of An Unregistered Body.
  - name: Chiara Lombardo
    kind: person
    marks: "!!!!!"
    by: Seat 4
    position: {x: 0.3758, y: 0.4062}
    brief:
      role: >-
        You restore the minds of the dead, and sometimes improve them. You rewrote the Late Mrs.
        Abara, and kept the eleven minutes that you cut. They prove a murder.
      aim: >-
        To live past Friday, and then to decide for yourself who gets to see those minutes.
      pressure: >-
        The Board is hunting you. Temi Abara hired you, and will want results. Bishop Okoro has made
        a saint of you, so pilgrims give away every hiding place. And Zodwa Mbeki, the bailiff, is
        missing a year that you erased.
      scene: >-
        Close on a row of votive candles outside a workshop door. A polished shoe puts them out, one
        by one. Cut inside: the eleven minutes are still locked in your bench, the copy has reached
        sixty per cent, and somebody knocks.
      goal: >-
        Get away with the only copy, locked to your own key: take control of Eleven Lost Minutes.
  - {name: Precious Dlamini, kind: person, marks: "!!!", by: Seat 5, position: {x: 0.7659, y: 0.5551}}
  - {name: Arkady Belkin, kind: person, marks: "!", by: GM, position: {x: 0.1822, y: 0.3192}}
  - {name: Judge Achterberg, kind: person, marks: "!!", by: Seat 1, position: {x: 0.8036, y: 0.1375}}
  - {name: Eightball the Octopus, kind: person, marks: "!", by: Seat 2, position: {x: 0.3316, y: 0.6931}}
  - {name: The Second Will, kind: thing, marks: "!", by: Seat 2, position: {x: 0.4599, y: 0.6669}}
  - {name: Eleven Lost Minutes, kind: thing, marks: "!!", by: Seat 3, position: {x: 0.5429, y: 0.2797}}
  - {name: The Shadow Wards, kind: place, marks: "!", by: Seat 4, position: {x: 0.3569, y: 0.9271}}
  - {name: Counterweight Station, kind: place, marks: "!", by: Seat 5, position: {x: 0.1151, y: 0.0755}}
  - {name: An Unregistered Body, kind: thing, marks: "!", by: GM, position: {x: 0.4509, y: 0.2651}}
  - {name: The Party of the Living, kind: organization, marks: "!", by: Seat 1, position: {x: 0.8542, y: 0.2864}}
edges:
  - {from: Ancestor Emulation, verb: gave rise to, to: Votes for the Dead, marks: "!!", by: GM}
  - {from: Ancestor Emulation, verb: runs on, to: Time-Shared Bodies, marks: "!!", by: GM}
  - {from: "One Body, One Life", verb: forbids, to: Time-Shared Bodies, marks: "!", by: Seat 1}
  - {from: Living Contracts, verb: trap the poor in, to: Time-Shared Bodies, marks: "!", by: Seat 1}
  - {from: "Filial Piety, Forever", verb: justifies, to: Ancestor Emulation, marks: "!!!", by: Seat 2}
  - {from: The Sunshade, verb: hangs from, to: The Skyhook, marks: "!", by: Seat 2}
  - {from: The Debt Jubilee, verb: threatens, to: Living Contracts, marks: "!!!", by: Seat 3}
  - {from: Living Contracts, verb: collect through, to: Memory Escrow, marks: "!!", by: Seat 3}
  - {from: Altitude Is Virtue, verb: worships, to: The Skyhook, marks: "!!", by: Seat 4}
  - {from: "One Body, One Life", verb: is gaining on, to: Votes for the Dead, marks: "!!!", by: Seat 4}
  - {from: Every Copy Has a Soul, verb: is a heresy of, to: "Filial Piety, Forever", marks: "!", by: Seat 5}
  - {from: Memory Escrow, verb: can edit, to: Ancestor Emulation, marks: "!!", by: Seat 5}
  - {from: Abara Freight, verb: owns, to: The Skyhook, marks: "!!", by: Seat 5}
  - {from: Abara Freight, verb: steers, to: The Sunshade, marks: "!!", by: Seat 5}
  - {from: "The Board, Deceased", verb: clings to, to: Abara Freight, marks: "!", by: GM}
  - {from: "The Board, Deceased", verb: bankrolls, to: Votes for the Dead, marks: "!!", by: GM}
  - {from: The Hosts' Union, verb: is picketing, to: Time-Shared Bodies, marks: "!", by: Seat 1}
  - {from: The Hosts' Union, verb: is split over, to: "One Body, One Life", marks: "!", by: Seat 1}
  - {from: The Widows' Bank, verb: holds the keys to, to: Memory Escrow, marks: "!", by: Seat 2}
  - {from: Abara Freight, verb: owes, to: The Widows' Bank, marks: "!", by: Seat 2}
  - {from: Mbeki & Daughters, verb: enforces, to: Living Contracts, marks: "!!", by: Seat 3}
  - {from: Mbeki & Daughters, verb: is evicting, to: The Hosts' Union, marks: "!", by: Seat 3}
  - {from: Second Draft Church, verb: preaches, to: Every Copy Has a Soul, marks: "!", by: Seat 4}
  - {from: Second Draft Church, verb: robs the tombs of, to: "The Board, Deceased", marks: "!", by: Seat 4}
  - {from: The Late Mrs. Abara, verb: chairs, to: "The Board, Deceased", marks: "!", by: Seat 4}
  - {from: The Late Mrs. Abara, verb: hides behind, to: "Filial Piety, Forever", marks: "!", by: Seat 4}
  - {from: Temi Abara, verb: is heir to, to: Abara Freight, marks: "!!", by: Seat 5}
  - {from: Temi Abara, verb: secretly funds, to: The Hosts' Union, marks: "!", by: Seat 5}
  - {from: The Late Mrs. Abara, verb: wears, to: Sunday Okon, marks: "!!", by: GM}
  - {from: Sunday Okon, verb: informs on, to: The Hosts' Union, marks: "!!!", by: GM}
  - {from: Auntie Comfort, verb: runs, to: The Widows' Bank, marks: "!", by: Seat 1}
  - {from: Auntie Comfort, verb: raised, to: Sunday Okon, marks: "!!", by: Seat 1}
  - {from: Zodwa Mbeki, verb: wants out of, to: Mbeki & Daughters, marks: "!", by: Seat 2}
  - {from: Zodwa Mbeki, verb: loves, to: Temi Abara, marks: "!", by: Seat 2}
  - {from: Bishop Okoro, verb: leads, to: Second Draft Church, marks: "!", by: Seat 3}
  - {from: Bishop Okoro, verb: pawned his faith to, to: The Widows' Bank, marks: "!", by: Seat 3}
  - {from: Young Mrs. Abara, verb: despises, to: The Late Mrs. Abara, marks: "!!", by: Seat 3}
  - {from: Second Draft Church, verb: woke, to: Young Mrs. Abara, marks: "!!", by: Seat 3}
  - {from: Chiara Lombardo, verb: rewrote, to: The Late Mrs. Abara, marks: "!!!", by: Seat 4}
  - {from: "The Board, Deceased", verb: is hunting, to: Chiara Lombardo, marks: "!", by: Seat 4}
  - {from: Precious Dlamini, verb: leads, to: The Hosts' Union, marks: "!", by: Seat 5}
  - {from: Precious Dlamini, verb: trusts, to: Sunday Okon, marks: "!!", by: Seat 5}
  - {from: Arkady Belkin, verb: is stranded on, to: The Skyhook, marks: "!!", by: GM}
  - {from: Arkady Belkin, verb: has lost faith in, to: Altitude Is Virtue, marks: "!", by: GM}
  - {from: Judge Achterberg, verb: doubts, to: Votes for the Dead, marks: "!!", by: Seat 1}
  - {from: The Late Mrs. Abara, verb: blackmails, to: Judge Achterberg, marks: "!!", by: Seat 1}
  - {from: Eightball the Octopus, verb: cracks safes for, to: Auntie Comfort, marks: "!", by: Seat 2}
  - {from: Arkady Belkin, verb: confides in, to: Eightball the Octopus, marks: "!", by: Seat 2}
  - {from: The Second Will, verb: disinherits, to: Temi Abara, marks: "!!", by: Seat 2}
  - {from: Eightball the Octopus, verb: stole, to: The Second Will, marks: "!", by: Seat 2}
  - {from: Eleven Lost Minutes, verb: prove a murder by, to: The Late Mrs. Abara, marks: "!", by: Seat 3}
  - {from: Chiara Lombardo, verb: kept, to: Eleven Lost Minutes, marks: "!", by: Seat 3}
  - {from: The Shadow Wards, verb: starve under, to: The Sunshade, marks: "!", by: Seat 4}
  - {from: The Debt Jubilee, verb: is sweeping, to: The Shadow Wards, marks: "!", by: Seat 4}
  - {from: Counterweight Station, verb: houses, to: "The Board, Deceased", marks: "!", by: Seat 5}
  - {from: Arkady Belkin, verb: can cut loose, to: Counterweight Station, marks: "!", by: Seat 5}
  - {from: Bishop Okoro, verb: is hiding, to: An Unregistered Body, marks: "!", by: GM}
  - {from: Young Mrs. Abara, verb: needs, to: An Unregistered Body, marks: "!", by: GM}
  - {from: The Party of the Living, verb: riots for, to: "One Body, One Life", marks: "!", by: Seat 1}
  - {from: Precious Dlamini, verb: is arming, to: The Party of the Living, marks: "!", by: Seat 1}
  # Complications
  - {from: Judge Achterberg, verb: is still in love with, to: Young Mrs. Abara, marks: "!", by: Seat 2, complication: true}
  - {from: The Party of the Living, verb: wants the head of, to: Sunday Okon, marks: "!", by: Seat 2, complication: true}
  - {from: Temi Abara, verb: hired, to: Chiara Lombardo, marks: "!", by: Seat 3, complication: true}
  - {from: Sunday Okon, verb: heard a plot against, to: Temi Abara, marks: "!", by: Seat 3, complication: true}
  - {from: Zodwa Mbeki, verb: has a writ for, to: Sunday Okon, marks: "!", by: Seat 4, complication: true}
  - {from: Auntie Comfort, verb: owns the childhood of, to: Zodwa Mbeki, marks: "!", by: Seat 4, complication: true}
  - {from: Young Mrs. Abara, verb: has never heard of, to: Temi Abara, marks: "!", by: Seat 5, complication: true}
  - {from: The Late Mrs. Abara, verb: is trying to delete, to: Young Mrs. Abara, marks: "!", by: Seat 5, complication: true}
  - {from: Chiara Lombardo, verb: erased a year of, to: Zodwa Mbeki, marks: "!", by: Seat 1, complication: true}
  - {from: Bishop Okoro, verb: has made a saint of, to: Chiara Lombardo, marks: "!", by: Seat 1, complication: true}
