# `source: book` marks the entries of Adam Dray's rulebook, whose lists credit Matt Gandy and draw on
# Anders Sandberg's Warning Signs for Tomorrow. A count that divides 216 rolls on three dice.
ideas:
  - {name: William Michael All, kind: person, source: book,
     note: Vice president of finance at Megasoft}
  - {name: Knight Carson, kind: person, source: book,
     note: A hacker without equal}
  - {name: T55 the AI, kind: person, source: book,
     note: A mind made of software}
  - {name: Aliana Light, kind: person, source: book,
     note: "Loved by Knight, which may be one-sided"}
  - {name: Edwin, kind: person, source: book,
     note: The man in charge of Megasoft}
  - {name: Cleopatra Cambridge, kind: person, source: book,
     note: Holds the presidency}
  - {name: Bartleby Deathover, kind: person, source: book,
     note: Megasoft’s chief executive}
  - {name: Mandy Ulsted, kind: person, source: book,
     note: Secretary to a chief executive}
  - {name: The Puppet Master, kind: person, source: book,
     note: Sends goons to do his catching}
  - {name: Reincarnated Elvis, kind: person, source: book,
     note: Back for one more show}
  - {name: God, kind: person, source: book,
     note: "Counts as a person, for these purposes"}
  - {name: Bisi Oyelaran, kind: person, source: house,
     note: Coroner who keeps meeting one corpse}
  - {name: Dagny Thorsrud, kind: person, source: house,
     note: Sold her sleep and wants it back}
  - {name: Father Ignatius Pham, kind: person, source: house,
     note: Hears confession from machines}
  - {name: Wojtek Brzoza, kind: person, source: house,
     note: Repo man with a repossessed heart}
  - {name: Auntie Comfort, kind: person, source: house,
     note: "Feeds the block, and owns its secrets"}
  - {name: Halloran Teague, kind: person, source: house,
     note: Ran the blackout; misses the applause}
  - {name: Noor Haddadin, kind: person, source: house,
     note: Interpreter who edited a peace treaty}
  - {name: Tupaq Mamani, kind: person, source: house,
     note: "Lithium heir, working the pits in disguise"}
  - {name: Gwendolyn Achterberg, kind: person, source: house,
     note: "Judge, dead six years, still sitting"}
  - {name: Little Tax, kind: person, source: house,
     note: Child who collects for three gangs}
  - {name: Seong-ja Pyo, kind: person, source: house,
     note: "Diver, 81, who knows where the cable lands"}
  - {name: Rufus Adeyinka-Bell, kind: person, source: house,
     note: Double who outlived the original}
  - {name: Ilse Vandersloot, kind: person, source: house,
     note: Engineer who signed off the sea wall}
  - {name: Paloma Iturbe, kind: person, source: house,
     note: Pop idol who does not own her voice}
  - {name: Dov Perlmutter, kind: person, source: house,
     note: "Forges childhoods, with photographs"}
  - {name: Kanoa Kealoha, kind: person, source: house,
     note: Ambassador of a drowned country}
  - {name: Zsófia Halmi, kind: person, source: house,
     note: Actuary who has seen her own number}
  - {name: Unit Marjorie, kind: person, source: house,
     note: "Care robot, named in eleven wills"}
  - {name: Tariq Boulos, kind: person, source: house,
     note: Last human air traffic controller}
  - {name: Precious Dlamini, kind: person, source: house,
     note: Union boss with a company spine}
  - {name: Osvaldo Quiroga, kind: person, source: house,
     note: Torturer turned beloved TV chef}
  - {name: Yeva Hrytsenko, kind: person, source: house,
     note: Clears mines that beg her not to}
  - {name: Bao Loc Tran, kind: person, source: house,
     note: Smuggles seeds in his teeth}
  - {name: Henrietta Crake, kind: person, source: house,
     note: Owns the air above the fortieth floor}
  - {name: Juniper Two, kind: person, source: house,
     note: Clone who is doing better than the first}
  - {name: Farrokh Daruwalla, kind: person, source: house,
     note: Breeds vultures for the funeral trade}
  - {name: Sergeant Ama Boateng, kind: person, source: house,
     note: "Honest cop, kept as an exhibit"}
  - {name: László Fehér, kind: person, source: house,
     note: Witness to a crime scheduled for May}
  - {name: Mehwish Qureshi, kind: person, source: house,
     note: Wrote the bug the economy runs on}
  - {name: Old Man Firmware, kind: person, source: house,
     note: Remembers every factory password}
  - {name: Cosima Bellandi, kind: person, source: house,
     note: "Marries dying billionaires, for a cause"}
  - {name: Temir Zhaksybekov, kind: person, source: house,
     note: Scavenger with a live warhead}
  - {name: Ngaire Paewai, kind: person, source: house,
     note: Speaks for the river in court}
  - {name: Desmond Achebe-Roy, kind: person, source: house,
     note: Spin doctor who can no longer lie}
  - {name: The Infanta, kind: person, source: house,
     note: Nine years old and majority shareholder}
  - {name: Ruta Kalnins, kind: person, source: house,
     note: Sniper on a zero-hours contract}
  - {name: Joaquim Serrão, kind: person, source: house,
     note: "Ferryman who never asks, but records"}
  - {name: Hyacinth Marsh, kind: person, source: house,
     note: "Patient zero, on a speaking tour"}
  - {name: Anselm Okoro, kind: person, source: house,
     note: Bishop with a gambling algorithm}
  - {name: Kiku Arakawa, kind: person, source: house,
     note: Rents herself out as anyone’s daughter}
  - {name: Boris the Landlord, kind: person, source: house,
     note: A building that bought itself}
  - {name: Samira Mint Ely, kind: person, source: house,
     note: Sells shade by the square metre}
  - {name: Percival Ng, kind: person, source: house,
     note: Auditor nobody has managed to bribe}
  - {name: Itzel Canul, kind: person, source: house,
     note: Midwife to unregistered births}
  - {name: Gunnar Eide, kind: person, source: house,
     note: Thawed last week; owed a fortune}
  - {name: Madame Zéphyrine, kind: person, source: house,
     note: Fortune teller with a police data feed}
  - {name: Kwabena Frimpong, kind: person, source: house,
     note: Builds coffins shaped like your secrets}
  - {name: Orla Devaney, kind: person, source: house,
     note: Hostage who now runs the kidnappers}
  - {name: Rashid Al-Khoury, kind: person, source: house,
     note: Architect living in his own prison}
  - {name: Pilar Echeverría, kind: person, source: house,
     note: Mayor elected by a counting error}
  - {name: Deacon Slow, kind: person, source: house,
     note: Getaway driver under a vow of walking}
  - {name: Thandeka Zungu, kind: person, source: house,
     note: Boxer who carries other people’s pain}
  - {name: Mikko Rautio, kind: person, source: house,
     note: Has been on hold for eleven years}
  - {name: Lakshmi Venkataraman, kind: person, source: house,
     note: Schedules the monsoon}
  - {name: Cornelius Mbatha, kind: person, source: house,
     note: Diamond dealer paid in memories}
  - {name: Saoirse Nakagawa, kind: person, source: house,
     note: Test pilot for other people’s bodies}
  - {name: Eightball, kind: person, source: house,
     note: "Octopus, safecracker, poor colleague"}
  - {name: Ottoline Graff, kind: person, source: house,
     note: Curator stealing her own collection}
  - {name: Yusuf Demirci, kind: person, source: house,
     note: Barber to both sides of the war}
  - {name: Consolata Wanjiru, kind: person, source: house,
     note: Nun who hacks for the orphanage}
  - {name: Benedikt Sauer, kind: person, source: house,
     note: Informer with no one left to report to}
  - {name: Marisol Quispe, kind: person, source: house,
     note: Cleaner with keys to every boardroom}
  - {name: Uncle Lau, kind: person, source: house,
     note: Noodle king who launders identities}
  - {name: Tamsin Oduya, kind: person, source: house,
     note: Reporter erased from her own bylines}
  - {name: Agnieszka Wrona, kind: person, source: house,
     note: Surgeon whose hands are leased}
  - {name: Dutch Pruitt, kind: person, source: house,
     note: Bounty hunter hired to find himself}
  - {name: Nasrin Tabrizi, kind: person, source: house,
     note: Poet whose verses crash cameras}
  - {name: Elmer Tubbs, kind: person, source: house,
     note: Statistically the most average man}
  - {name: Folasade Coker, kind: person, source: house,
     note: Banker to the legally dead}
  - {name: Ravi Thapa, kind: person, source: house,
     note: Guides climbers up abandoned towers}
  - {name: Grandmother Server, kind: person, source: house,
     note: "Village ancestor, low on storage"}
  - {name: Lucho Barrientos, kind: person, source: house,
     note: Goalkeeper who threw the wrong match}
  - {name: Ingeborg Stahl, kind: person, source: house,
     note: Arms dealer in search of an heir}
  - {name: Chidi Nwachukwu, kind: person, source: house,
     note: Preacher whose miracles have a sponsor}
  - {name: Mei-Ling Fontaine, kind: person, source: house,
     note: Spy who forgot which side was the cover}
  - {name: Tobiah Yoder, kind: person, source: house,
     note: Plain farmer with the last clean seed}
  - {name: Zuleika Marchetti, kind: person, source: house,
     note: Divorce lawyer for merged minds}
  - {name: Arkady Belkin, kind: person, source: house,
     note: Cosmonaut nobody will pay to bring down}
  - {name: Hinewai Tuhoro, kind: person, source: house,
     note: Tattooist who hides keys in the ink}
  - {name: Sunday Okon, kind: person, source: house,
     note: Courier with a stranger in his head}
  - {name: Philippa Strang, kind: person, source: house,
     note: Headmistress who short-sells pupils}
  - {name: Babak Farahani, kind: person, source: house,
     note: "Taxi driver, formerly a head of state"}
  - {name: Nobody’s Denise, kind: person, source: house,
     note: Fell out of every database at once}
  - {name: Esteban Urrutia, kind: person, source: house,
     note: Water thief with a folk song about him}
  - {name: Wanda Kowalczyk, kind: person, source: house,
     note: Crane driver who saw into the penthouse}
  - {name: Jamal Whitlock, kind: person, source: house,
     note: Paramedic who picks who is covered}
  - {name: Sachiko Umeda, kind: person, source: house,
     note: Apologises on behalf of corporations}
  - {name: Casimir Dudek, kind: person, source: house,
     note: Locksmith in a world without doors}
  - {name: Adaeze Umeh, kind: person, source: house,
     note: Prodigy whose school owns her ideas}
  - {name: Mungo Baird, kind: person, source: house,
     note: Rig welder with gills and a grudge}
  - {name: Leilani Faleolo, kind: person, source: house,
     note: Navigator who needs no satellites}
  - {name: Doctor Placebo, kind: person, source: house,
     note: Quack whose cures have started to work}
  - {name: Oyuna Batbayar, kind: person, source: house,
     note: Herds wild delivery drones}
  - {name: Fitzgerald Amadi, kind: person, source: house,
     note: Candidate played by three actors}
  - {name: Rosalind Teo, kind: person, source: house,
     note: Designs addictions; has just the one}
  - {name: Hamza Cherif, kind: person, source: house,
     note: Muezzin of a flooded quarter}
  - {name: Birgitta Lund, kind: person, source: house,
     note: Censor who keeps all that she cuts}
  - {name: Nacho Villalobos, kind: person, source: house,
     note: Wrestler who is licensed as police}
  - {name: Yetunde Balogun, kind: person, source: house,
     note: Market queen who sets the real prices}
  - {name: Corporal Biscuit, kind: person, source: house,
     note: War dog with a pension and opinions}
  - {name: Anatole Diouf, kind: person, source: house,
     note: Perfumer who can bottle an alibi}
  - {name: Shirin Mirzoeva, kind: person, source: house,
     note: Bride in a merger of two cartels}
  - {name: Walt Kaminski, kind: person, source: house,
     note: Night guard of an empty head office}
  - {name: Xiomara Peralta, kind: person, source: house,
     note: Dancer whose moves were patented}
  - {name: Idris Bangura, kind: person, source: house,
     note: Child soldier turned toy designer}
  - {name: Maud Lefebvre, kind: person, source: house,
     note: "Oldest woman alive, by contract"}
  - {name: Kenji Oshiro-Diaz, kind: person, source: house,
     note: Gang heir who wants to be a dentist}
  - {name: Tigist Alemu, kind: person, source: house,
     note: Runs messages too hot for the net}
  - {name: Norris Appiah, kind: person, source: house,
     note: Writes obituaries a day early}
  - {name: Parveen Akhtar, kind: person, source: house,
     note: Seamstress who armours the riots}
  - {name: Stig Halvorsen, kind: person, source: house,
     note: "Whaler, now the whales’ lawyer"}
  - {name: The Late Mrs. Abara, kind: person, source: house,
     note: Runs the family from her backup}
  - {name: Luzviminda Reyes, kind: person, source: house,
     note: Nanny who raised the whole board}
  - {name: Otto Nakamura, kind: person, source: house,
     note: Sells silence in ten-minute slots}
  - {name: Fatoumata Keita, kind: person, source: house,
     note: Griot who recites the deleted records}
  - {name: Clement Roux, kind: person, source: house,
     note: Food taster to a paranoid AI}
  - {name: Dilnoza Karimova, kind: person, source: house,
     note: Chess champion hiding a lack of implants}
  - {name: Big Sympathy, kind: person, source: house,
     note: Enforcer who feels all that he inflicts}
  - {name: Anouk Verhaegen, kind: person, source: house,
     note: Insurance sleuth who sets the fires}
  - {name: Somchai Rattana, kind: person, source: house,
     note: Monk who ordains abandoned robots}
  - {name: Greta Moosbrugger, kind: person, source: house,
     note: "Avalanche artist, wanted in four cantons"}
  - {name: Malik Toussaint, kind: person, source: house,
     note: Trumpeter with a military lung}
  - {name: Inés Carvajal, kind: person, source: house,
     note: "Digs for the disappeared, and finds extras"}
  - {name: Pavlo Sirko, kind: person, source: house,
     note: Deserter from an army of himself}
  - {name: Hadiza Garba, kind: person, source: house,
     note: Solar baron afraid of the dark}
  - {name: Lorcan Tierney, kind: person, source: house,
     note: "Professional scapegoat, fully booked"}
  - {name: Yuna Baek, kind: person, source: house,
     note: Streamer who has never been off air}
  - {name: Augustin Habimana, kind: person, source: house,
     note: Forgave the killer; kept the address}
  - {name: Miss Direction, kind: person, source: house,
     note: Traffic system with favourites}
  - {name: Renata Sobol, kind: person, source: house,
     note: Therapist to the city’s assassins}
  - {name: Tevita Fonua, kind: person, source: house,
     note: Bouncer at the border}
  - {name: Ximena Arrieta, kind: person, source: house,
     note: Geologist who knows the date of the quake}
  - {name: Horace Pell, kind: person, source: house,
     note: Begs you not to use his invention}
  - {name: Zainab Conteh, kind: person, source: house,
     note: "Organ courier, one delivery short"}
  - {name: Matthias Oberholt, kind: person, source: house,
     note: Hermit who owns a tenth of everything}
  - {name: Pooja Bhandari, kind: person, source: house,
     note: Call-centre voice of a goddess}
  - {name: Ulysses Tan, kind: person, source: house,
     note: Has commuted for years without arriving}
  - {name: Marit Gaup, kind: person, source: house,
     note: Herder whose pasture hides a data vault}
  - {name: Ibrahim Sesay, kind: person, source: house,
     note: Scrap dealer rebuilding his brother}
  - {name: Dolores Umpierre, kind: person, source: house,
     note: "Loan shark who takes years, not money"}
  - {name: Kid Voltage, kind: person, source: house,
     note: Taps the grid for a whole shantytown}
  - {name: Eszter Bodnár, kind: person, source: house,
     note: Archivist who is allergic to forgeries}
  - {name: Nikhil Rao, kind: person, source: house,
     note: Intern with accidental root access}
  - {name: Amparo Lucero, kind: person, source: house,
     note: Leads a strike by the sleeping}
  - {name: Fergus Oyama, kind: person, source: house,
     note: Stuntman for real assassinations}
  - {name: Salome Beridze, kind: person, source: house,
     note: Toastmaster who brokers ceasefires}
  - {name: Jericho Banks, kind: person, source: house,
     note: Paroled into his victim’s household}
  - {name: Thuy Dang, kind: person, source: house,
     note: "Grows ears, no questions asked"}
  - {name: Leopold Mwangi, kind: person, source: house,
     note: Game warden to resurrected beasts}
  - {name: Version Six, kind: person, source: house,
     note: Asks what became of the other five}
  - {name: Carmela Esposito, kind: person, source: house,
     note: Waste magnate who reads what you bin}
  - {name: Anwar Siddiqui, kind: person, source: house,
     note: "Tailor of faces, losing his sight"}
  - {name: Bronwen Pryce, kind: person, source: house,
     note: "Last miner, and owner of the mine"}
  - {name: Diego Tzoc, kind: person, source: house,
     note: Weaver whose patterns fool the drones}
  - {name: Hannelore Voigt, kind: person, source: house,
     note: "Retired spy, dangerously bored"}
  - {name: Svetlana Pak, kind: person, source: house,
     note: Casino cashier counting down to something}
  - {name: Emeka Duru, kind: person, source: house,
     note: Film mogul who stages the news}
  - {name: Tallulah Reed, kind: person, source: house,
     note: Storm chaser suing a hurricane’s owner}
  - {name: Gaspard Ilunga, kind: person, source: house,
     note: Cobalt king in impeccable shoes}
  - {name: Rivka Adler, kind: person, source: house,
     note: Rules on whether copies keep the Sabbath}
  - {name: Half-Price Hal, kind: person, source: house,
     note: Lives in the cheap half of a shared body}
  - {name: Aigerim Sadykova, kind: person, source: house,
     note: Eagle trainer who downs police drones}
  - {name: Winston Chin-Loy, kind: person, source: house,
     note: Harbour master with two sets of tides}
  - {name: Nomvula Khoza, kind: person, source: house,
     note: Rainmaker on the city payroll}
  - {name: Piet Terblanche, kind: person, source: house,
     note: Mercenary saving up for a conscience}
  - {name: Teodor Vasile, kind: person, source: house,
     note: Pickpocket who lifts fingerprints}
  - {name: Josefa Naivalu, kind: person, source: house,
     note: Peacekeeper whose mandate ran out}
  - {name: Murray Feld, kind: person, source: house,
     note: Agent to dead celebrities}
  - {name: Catarina Brandão, kind: person, source: house,
     note: Carnival queen planning a coup}
  - {name: The Tenant, kind: person, source: house,
     note: Something that pays rent on Flat 9}
  - {name: Hyun-woo Seok, kind: person, source: house,
     note: "Esports ruin, drafted to fly real drones"}
  - {name: Odile Ngoma, kind: person, source: house,
     note: Epidemiologist who hid a cure}
  - {name: Alistair Crumb, kind: person, source: house,
     note: Butler who inherited the blackmail}
  - {name: Margit Szalai, kind: person, source: house,
     note: Landlady to a government in exile}
  - {name: Eudora Blount, kind: person, source: house,
     note: Senator whose votes are sold in shares}
  - {name: Arjun Gill, kind: person, source: house,
     note: Trucker leading the driverless in revolt}
  - {name: Solveig Aune, kind: person, source: house,
     note: Guards the seed vault from its owners}
  - {name: Cheikh Ndiaye, kind: person, source: house,
     note: Sells passports to a country he made up}
  - {name: Pearl Yamashiro, kind: person, source: house,
     note: Bookie who takes bets on verdicts}
  - {name: Blessing Eze, kind: person, source: house,
     note: Surrogate carrying a chief executive}
  - {name: Captain Receipt, kind: person, source: house,
     note: Vigilante who invoices the rescued}
  - {name: Ana Lúcia Prado, kind: person, source: house,
     note: "Judge’s daughter, favela’s mayor"}
  - {name: Khadija Benali, kind: person, source: house,
     note: Maps the alleys the satellites miss}
  - {name: Torvald Nyman, kind: person, source: house,
     note: Ice dealer down to his last glacier}
  - {name: Wilhelmina Sloat, kind: person, source: house,
     note: Tax inspector who terrifies the mob}
  - {name: Rafi Chowdhury, kind: person, source: house,
     note: Breaks ships; found one still crewed}
  - {name: Evangeline Tull, kind: person, source: house,
     note: Hospice singer who collects passwords}
  - {name: Moses Lokiru, kind: person, source: house,
     note: Marathon star with data in his marrow}
  - {name: Chiara Lombardo, kind: person, source: house,
     note: "Restores old minds, with improvements"}
  - {name: Jun Dimaculangan, kind: person, source: house,
     note: Moderator who has seen everything}
  - {name: Sister Static, kind: person, source: house,
     note: Pirate DJ who names tomorrow’s arrests}
  - {name: Beatrix Oyelowo, kind: person, source: house,
     note: "Founder, fired by her own simulation"}
  - {name: Vikram Sandhu, kind: person, source: house,
     note: Bodyguard in love with the threat}
  - {name: Liesl Amankwah, kind: person, source: house,
     note: Runs a school for runaway appliances}
  - {name: Yolanda Pike, kind: person, source: house,
     note: Warden who is serving a sentence too}
  - {name: Takumi Endo, kind: person, source: house,
     note: Shut-in who governs a virtual nation}
  - {name: Marguerite Sow, kind: person, source: house,
     note: Astronomer who sold the signal}
  - {name: Polite Victor, kind: person, source: house,
     note: Debt collector who brings soup}
  - {name: Nadira Hamidi, kind: person, source: house,
     note: Teaches girls on a forbidden channel}
  - {name: Imelda Sarmiento, kind: person, source: house,
     note: Faith healer for broken implants}
  - {name: Efua Quansah, kind: person, source: house,
     note: Chief who leased out the ancestors}
  - {name: Baby Doe 40, kind: person, source: house,
     note: "Unborn, and already being sued"}
  - {name: Lev Gurin, kind: person, source: house,
     note: Dissident pardoned against his will}
  - {name: Roimata Hale, kind: person, source: house,
     note: Rescue swimmer who left one behind}
  - {name: Tomasz Ptak, kind: person, source: house,
     note: "Pigeon fancier, last secure channel"}
