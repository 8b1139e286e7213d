# The job for the ready crew, who are in crew.yaml. It is plain text, and holds no secret.
words:
  edgerunner.crew.title: The Last Instalment
  edgerunner.crew.lead: A first job, for a referee and four players.
  edgerunner.crew.pitch: Odile Marsh missed three payments, so Clement & Daughters repossessed her voice. Tonight it is Lot 41 aboard their auction barge, the Fair Terms. She slides a napkin across the bar. It says that she has eight hundred in cash and a flat with a view, and that a voice keeps in a jar only until dawn.
  edgerunner.crew.gangway: The gangway
  edgerunner.crew.gangway-text: Rain, umbrellas and old money. Two bailiffs check invitations, while deckhands winch crates aboard at the stern. Ask each player how they get on. Whoever fails gets on anyway, and is being followed.
  edgerunner.crew.saleroom: The saleroom
  edgerunner.crew.saleroom-text: Lucan Pell is selling a dancer’s knees, and the vault key is in his hand. The crew can charm it from him, copy it, or bid with money that they do not have. Call a lot number whenever they dither. He is at 30.
  edgerunner.crew.vault: The vault
  edgerunner.crew.vault-text: Below the waterline, two thousand jars hum beside the firm’s ledger. Lot 41 is singing to itself. Captain Roake arrives with her bailiffs as it leaves the shelf, and the barge casts off. Play this one as a conflict.
  edgerunner.crew.ending: Afterwards
  edgerunner.crew.ending-text: If the voice gets home, ask what Odile sings first. If the crew are taken out, they wake with a contract each. Either way, the firm has their faces, and sends a courteous letter.
  edgerunner.crew.crew: The crew
  edgerunner.crew.who: Who
  edgerunner.crew.best: Best at
  edgerunner.crew.stake: What it is to you
  edgerunner.crew.opposition: The opposition
  edgerunner.crew.known: In a phrase
  edgerunner.crew.use: Read out the opening, let each player pick a sheet, and give them their upgrade cards. Keep this page, the referee’s page and the opposition’s cards to yourself.
