# Camera prompts frame a scene in Run. Complications are for Link: each suggests an edge that points
# at the character, and leaves what that character thinks and feels to their player.
prompts:
  - id: verge.camera.hands
    kind: camera
    source: house
    text: Open on a pair of hands. What are they doing that the face would deny?
  - id: verge.camera.security-feed
    kind: camera
    source: house
    text: Show it through a security camera. What happens just out of frame?
  - id: verge.camera.skyline
    kind: camera
    source: house
    text: Start a mile above the city and fall until you find your character.
  - id: verge.camera.reflection
    kind: camera
    source: house
    text: "Shoot the scene in a reflection: a puddle, a visor, a dead screen."
  - id: verge.camera.sound-first
    kind: camera
    source: house
    text: Black screen, sound only. What do we hear before we see anything?
  - id: verge.camera.advert
    kind: camera
    source: house
    text: An advertisement plays behind you. How does it mock this moment?
  - id: verge.camera.smell
    kind: camera
    source: house
    text: Name the smell of this place, and who here has stopped noticing it.
  - id: verge.camera.light
    kind: camera
    source: house
    text: There is one source of light. What is it, and who stays out of it?
  - id: verge.camera.bystander
    kind: camera
    source: house
    text: Follow a bystander into the scene. What do they make of you?
  - id: verge.camera.aftermath
    kind: camera
    source: house
    text: Open on the wreckage, then cut to ten minutes earlier.
  - id: verge.camera.meal
    kind: camera
    source: house
    text: Somebody is eating. Show what it is and what it cost.
  - id: verge.camera.overlay
    kind: camera
    source: house
    text: Look through your character’s eyes. What does the overlay flag?
  - id: verge.camera.weather
    kind: camera
    source: house
    text: Let the weather in. What is it doing to clothes, tempers and wiring?
  - id: verge.camera.long-take
    kind: camera
    source: house
    text: One unbroken shot from the street door to the room that matters.
  - id: verge.camera.split-screen
    kind: camera
    source: house
    text: Split the screen. What is your enemy doing at this very second?
  - id: verge.camera.pocket
    kind: camera
    source: house
    text: Close on something in your pocket. Why have you kept it?
  - id: verge.camera.slow-motion
    kind: camera
    source: house
    text: Slow one second to a crawl. What does only the audience catch?
  - id: verge.camera.news
    kind: camera
    source: house
    text: Cut to the news, reporting this scene and getting it wrong.
  - id: verge.camera.child
    kind: camera
    source: house
    text: Drop the camera to a child’s height. What looks different from there?
  - id: verge.camera.repair
    kind: camera
    source: house
    text: Find the thing here that has been mended most often. Linger on it.
  - id: verge.camera.silence
    kind: camera
    source: house
    text: Kill the soundtrack. Play the next exchange in looks alone.
  - id: verge.camera.flashback
    kind: camera
    source: house
    text: Flash back for three seconds to this place when it was new.
  - id: verge.camera.crowd
    kind: camera
    source: house
    text: Lose your character in a crowd. What lets us find them again?
  - id: verge.camera.graffiti
    kind: camera
    source: house
    text: Pan along the wall. What has somebody written there about a node?
  - id: verge.camera.voice-over
    kind: camera
    source: house
    text: Give one line of voice-over, spoken years from now.
  - id: verge.camera.drone
    kind: camera
    source: house
    text: A passing drone takes an interest. Whose is it, and what does it keep?
  - id: verge.camera.threshold
    kind: camera
    source: house
    text: Hold on the doorway. What do you do just before you go in?
  - id: verge.camera.scar
    kind: camera
    source: house
    text: Close on the seam where body meets hardware. How has it healed?
  - id: verge.camera.music
    kind: camera
    source: house
    text: Music is playing in the room. Who chose it, and who hates it?
  - id: verge.camera.montage
    kind: camera
    source: house
    text: Three quick shots of getting ready. One of them shows a mistake.
  - id: verge.camera.listener
    kind: camera
    source: house
    text: Keep the camera on whoever is listening, never on the speaker.
  - id: verge.camera.price-tag
    kind: camera
    source: house
    text: Put a price tag on three things in shot. One of them is a person.
  - id: verge.camera.animal
    kind: camera
    source: house
    text: An animal lives here. Show how it gets by.
  - id: verge.camera.splash-page
    kind: camera
    source: house
    text: Draw this moment as a full comic page. What is the only caption?
  - id: verge.camera.empty-chair
    kind: camera
    source: house
    text: Frame an empty seat. Who ought to be in it?
  - id: verge.camera.last-shot
    kind: camera
    source: house
    text: Everyone leaves and the camera stays. What happens next?
  - id: verge.complication.debt
    kind: complication
    source: house
    text: Someone has bought the debts of this character. What will they take instead of money?
  - id: verge.complication.witness
    kind: complication
    source: house
    text: Someone saw the worst night of this character, and has said nothing yet.
  - id: verge.complication.devotion
    kind: complication
    source: house
    text: Someone dangerous is in love with this character, and keeps doing them favours.
  - id: verge.complication.warrant
    kind: complication
    source: house
    text: An organization has a warrant for this character. The charge is almost true.
  - id: verge.complication.impostor
    kind: complication
    source: house
    text: Someone passes for this character, and is better liked.
  - id: verge.complication.heir
    kind: complication
    source: house
    text: Someone with many enemies has left everything to this character.
  - id: verge.complication.prophecy
    kind: complication
    source: house
    text: An ideology has made a saint of this character, without asking.
  - id: verge.complication.side-effect
    kind: complication
    source: house
    text: A technology is slowly killing this character. Who sells the treatment?
  - id: verge.complication.scapegoat
    kind: complication
    source: house
    text: An organization blames this character for a disaster of its own making.
  - id: verge.complication.parent
    kind: complication
    source: house
    text: Someone nobody would choose as family raised this character.
  - id: verge.complication.recruiter
    kind: complication
    source: house
    text: An organization is courting this character, and has never been refused.
  - id: verge.complication.biographer
    kind: complication
    source: house
    text: Someone is writing the life of this character, and has reached the bad part.
  - id: verge.complication.grudge
    kind: complication
    source: house
    text: Someone lost everything because of this character, and has just moved in next door.
  - id: verge.complication.rescue
    kind: complication
    source: house
    text: An enemy once saved this character, and mentions it often.
  - id: verge.complication.property
    kind: complication
    source: house
    text: An organization holds the patent on this character, or on a part they need.
  - id: verge.complication.evidence
    kind: complication
    source: house
    text: A thing on the network incriminates this character. Who has it now?
  - id: verge.complication.dependant
    kind: complication
    source: house
    text: Someone who cannot keep a secret depends on this character.
  - id: verge.complication.informer
    kind: complication
    source: house
    text: Someone close informs on this character, for their own good.
  - id: verge.complication.contract
    kind: complication
    source: house
    text: Someone has been paid to kill this character, and is putting it off.
  - id: verge.complication.erasure
    kind: complication
    source: house
    text: A technology has no record of this character. Which doors stay shut?
  - id: verge.complication.ex
    kind: complication
    source: house
    text: Someone powerful is still married to this character, on paper.
  - id: verge.complication.apprentice
    kind: complication
    source: house
    text: Someone young and reckless imitates this character.
  - id: verge.complication.patron
    kind: complication
    source: house
    text: A stranger secretly pays the rent of this character. The bill is coming.
  - id: verge.complication.heretic
    kind: complication
    source: house
    text: An ideology condemns this character by name, every week.
  - id: verge.complication.test-subject
    kind: complication
    source: house
    text: An organization experiments on this character, under the name of a health plan.
  - id: verge.complication.mourner
    kind: complication
    source: house
    text: Someone has already buried this character, and wants to know who this is.
  - id: verge.complication.rival
    kind: complication
    source: house
    text: Someone with more money competes with this character for the one thing that matters.
  - id: verge.complication.false-memory
    kind: complication
    source: house
    text: Someone remembers a promise from this character. Was it ever made?
  - id: verge.complication.landlord
    kind: complication
    source: house
    text: An organization is evicting this character, along with all the neighbours.
  - id: verge.complication.mascot
    kind: complication
    source: house
    text: An organization advertises with the face of this character.
  - id: verge.complication.confession
    kind: complication
    source: house
    text: Someone confessed to this character, and now regrets it.
  - id: verge.complication.forecast
    kind: complication
    source: house
    text: A technology predicts a murder by this character. It is seldom wrong.
  - id: verge.complication.bodyguard
    kind: complication
    source: house
    text: Someone protects this character with far too much force.
  - id: verge.complication.key
    kind: complication
    source: house
    text: A thing that everybody wants opens only for this character.
  - id: verge.complication.sibling
    kind: complication
    source: house
    text: Someone went to prison for this character, and gets out today.
  - id: verge.complication.trust
    kind: complication
    source: house
    text: Someone on the other side trusts this character completely.
