# The GM sheet. {brief.price} stands for the brief of the rule verge.price.
words:
  verge.gm.title: GM sheet
  verge.gm.front: "GM sheet: rulings"
  verge.gm.front-note: Dice, prices and odds.
  verge.gm.effects: Opposing dice and prices
  verge.gm.conflict: Order of a conflict
  verge.gm.conflict-text: |-
    1. {brief.buy-dice}
    2. **Roll** both pools, and **choose signals**.
    3. {brief.amplify} {brief.amplify-limits}
    4. {brief.winner} {brief.winner-tie} {brief.narrator} {brief.narrator-tie}
    5. {brief.bribe} {brief.win}

    {brief.conflict-order}
  verge.gm.rulings: Quick rulings
  verge.gm.rulings-text: |-
    - **Opposition.** {brief.opposing-dice}
    - {brief.opponent}
    - {brief.pool} {brief.helpers} {brief.pool-details}
    - {brief.price}
    - {brief.conflict} {brief.unopposed} {brief.objecting}
    - {brief.created-node} {brief.rival-character}
  verge.gm.odds: Chance that the player wins, %
  verge.gm.odds-note: The player’s pool down, opposing dice across. Exact, then rounded; nobody amplifies.{stale|on= Worked out by the usual rules, not this table’s./off=}
  verge.gm.odds-corner: pool

  verge.gm.back: "GM sheet: scenes"
  verge.gm.back-note: Keep the story in front of the dice.
  verge.gm.scene: Running a scene
  verge.gm.scene-text: |-
    1. **Pay** the focus player. {brief.income}
    2. **Ask for the shot.** {brief.camera} If the talk is all nodes and dice, ask again.
    3. **Listen for a goal.** {brief.scene-goal} If not, ask what they really want.
    4. {brief.pacing}
    5. **Show the result** on screen, mark the sheet, and cut. {brief.after-loss}
  verge.gm.own: Your own part
  verge.gm.amplifying: What amplifying buys, %
  verge.gm.amplifying-note: Wins with equal pools, by how often the player alone amplifies.{stale|on= Worked out by the usual rules, not this table’s./off=}
  verge.gm.strengths: Strength to expect, %
  verge.gm.strengths-note: The chance of a signal at least this strong.{stale|on= Worked out by the usual rules, not this table’s./off=}
  verge.gm.pool-corner: pool of
  verge.gm.camera: Ask for the camera
  verge.gm.complication: Make trouble
