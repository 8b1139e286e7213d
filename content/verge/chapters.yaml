chapters:
  - id: verge.chapter.overview
    title: Overview
    text: One sheet of paper is the world, its history and everybody’s character sheet.
  - id: verge.chapter.materials
    title: Materials
    text: Nothing here is hard to find, and all of it has a stand-in.
  - id: verge.chapter.compile
    title: Compile
    text: Before anyone uncaps a pen, agree on the game you came to play.
  - id: verge.chapter.load
    title: Load
    text: Build the world together, and get paid for the parts your friends love.
  - id: verge.chapter.link
    title: Link
    text: Buy yourself a life. Then let the neighbours ruin it.
  - id: verge.chapter.load-example
    title: An example of Load
    text: From a blank sheet, through the auction, to the first scene.
  - id: verge.chapter.run
    title: Run
    text: Scene by scene, the characters go after what they want and the map takes the damage.
  - id: verge.chapter.resolution
    title: Resolution
    text: Throw a fistful of dice and listen for the signal.
  - id: verge.chapter.example
    title: An example of play
    text: From the first shot to the changed map.
  - id: verge.chapter.small-print
    title: Small print
    text: House rulings for the odd corners. Leave them until a question comes up.
