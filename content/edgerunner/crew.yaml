# A ready Edgerunner crew, and the opposition for its first job.
# The job is on the first page of edgerunner-crew.pdf: neonpress build --only edgerunner-crew
# This file is the referee's, since it holds the secrets. Give each of the crew a "player:".
characters:
  - name: Wren Adeyemi
    role: Burglar
    notes: Odile sang at your mother’s funeral, and would take no money for it.
    aspects:
      - Burglar who shuts the window behind her
      - Grey silk and soft soles
      - Raised in the lift shafts of Tower Nine
      - Cannot leave a locked box alone
      - Keeps one small thing from every job
      - Owes Odile a song
    skills: {Stealth: 4, Athletics: 3, Humanity: 3, Cool: 2, Electronics: 2, Streetwise: 2, Close combat: 1, Deception: 1, Mechanics: 1, Reputation: 1}
    upgrades:
      - aspect: Palms grown from a gecko
        effect: +2 to Athletics when moving
        category: Biotech
        flavor: Handshakes take a while.
      - aspect: A pulse with a pause button
        effect: +2 to Stealth
        note: when standing still
        category: Nanotech
        flavor: Twice now she has woken up with a tag on her toe.
      - aspect: Fingertips that taste current
        effect: +2 to Electronics at range 0
        category: Bionics
        flavor: Alarms are lemon. Mains is liquorice.

  - name: Bruno Tal
    role: Muscle
    notes: You collected for Clement & Daughters for eleven years. You still have the coat.
    aspects:
      - Repo man who changed sides
      - Apologises first, and means it
      - Knows every bailiff by name
      - Built like a loading dock
      - Remembers each thing he took
      - Nobody touches the kid
    skills: {Close combat: 4, Cool: 3, Intimidation: 3, Athletics: 2, Firearms: 2, Humanity: 2, Driving: 1, Medical: 1, Reputation: 1, Streetwise: 1}
    upgrades:
      - aspect: Company arms, never handed back
        effect: +2 to Close combat when attacking
        category: Bionics
        flavor: They still know forty ways through a front door.
      - aspect: The doorstep voice
        effect: +2 to Intimidation at range 0, on others
        category: Training
        flavor: He tried it once on a dog. The dog paid.
      - aspect: Skin from a sandbag factory
        effect: new moderate consequence vs. Firearms
        category: Biotech
        flavor: He rattles a little on stairs.

  - name: Sable Ito
    role: Con artist
    notes: You have an invitation to the auction. It belongs to a countess who died in March.
    aspects:
      - Con artist with nine good names
      - Overdressed for everything
      - Has never once paid for dinner
      - Falls for her own stories
      - An ex in every boardroom
      - Only robs those who can afford it
    skills: {Deception: 4, Charm: 3, Humanity: 3, Cool: 2, Empathy: 2, Reputation: 2, Business: 1, Cultures: 1, Firearms: 1, Performance: 1}
    upgrades:
      - aspect: A face you nearly remember
        effect: +2 to Charm in a contest
        category: Biotech
        flavor: You were at school together. You are almost sure.
      - aspect: A croupier’s eye for a bluff
        effect: +2 to Empathy vs. Deception
        category: Training
        flavor: Birthdays have been ruined for her.
      - aspect: Credit made of mirrors
        effect: use Deception instead of Assets
        category: Social
        flavor: Six banks, each of which vouches for the next.

  - name: Pim Varga
    role: Hacker
    notes: Your own eyes are on a payment plan, and you are two months behind.
    aspects:
      - Hacker, nineteen, banned from three nets
      - Talks faster when frightened
      - Reads the small print for fun
      - Has to sign their work
      - Eyes on a payment plan
      - Never alone, thanks to the moths
    skills: {Hacking: 4, Electronics: 3, Humanity: 3, Cool: 2, Net-smarts: 2, Piloting: 2, Athletics: 1, Programming: 1, Reputation: 1, Research: 1}
    upgrades:
      - aspect: Half a brain, rented by the hour
        effect: +2 to Hacking
        category: Bionics
        flavor: The other tenant leaves dreams lying about.
      - aspect: A pocketful of tin moths
        effect: +1 to Stealth for allies
        category: Equipment
        flavor: They settle on cameras, and will not be shooed.

  # The opposition. At a table, only the referee sees them until they are shown.
  - name: Lucan Pell
    kind: extra
    role: Auctioneer
    hidden: true
    fate_points: 0
    aspects:
      - Could sell you your own teeth
      - Wears a dead tenor’s smile
      - Never forgets a bidder
      - The vault key is in his gavel
    skills: {Business: 3, Charm: 2, Empathy: 2, Cultures: 1, Deception: 1, Performance: 1, Cool: 2}
    secret: He has sold Lot 41 twice already, and both buyers are aboard. A theft would save his life.

  - name: Captain Roake
    kind: extra
    role: Head of recoveries
    hidden: true
    fate_points: 0
    aspects:
      - Has never lost a lot
      - Taught Bruno all he knows
      - Reads you the contract as she aims
      - Breathes like a slow pump
    skills: {Firearms: 3, Intimidation: 2, Leadership: 2, Athletics: 1, Close combat: 1, Streetwise: 1, Cool: 1, Humanity: 1}
    secret: The firm owns her lungs. She will change sides for anyone who can prove that the debt can be wiped.

  - name: Bailiff
    kind: goon
    copies: 2
    hidden: true
    fate_points: 0
    aspects:
      - Shock baton and receipt book
      - Paid on commission
    skills: {Combat: 3, Mobility: 2, Social: 1}

  - name: Deckhands
    kind: mob
    level: 3
    hidden: true
    fate_points: 0
    aspects:
      - Working off what they owe
    skills: {Combat: 2}

  - name: Clement & Daughters
    kind: faction
    hidden: true
    fate_points: 0
    aspects:
      - Pawnbrokers to the flesh
      - Everything is collateral
      - A judge on retainer
      - Always outside the harbour limit
      - Three heirs, one chair
      - Unfailingly polite
    traits: {disposition: -2, focus: 1, influence: 1}
    skills: {Assets: 3, Business: 2, Strategy: 1}
    secret: Odile’s voice was grown from old Mrs Clement’s, and the ledger obeys it. One sentence, spoken in the vault, forgives every debt.
