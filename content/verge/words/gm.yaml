# The GM sheet. {brief.price} stands for the brief of the rule verge.price.
words:
  verge.gm.title: GM sheet
  verge.gm.front: "GM sheet: rulings"
  verge.gm.front-note: From a goal to a changed sheet, step by step.
  verge.gm.effects: Opposing dice and prices
  verge.gm.conflict: Then roll
  verge.gm.conflict-text: |-
    1. **Take sides.** {brief.opponent}
    2. **Offer more dice.** {brief.buy-dice}
    3. **Roll both pools.** {brief.signal} {brief.strength} {brief.frequency}
    4. **Offer a second try.** {brief.amplify} {brief.amplify-limits}
    5. **Compare.** {brief.winner} {brief.winner-tie}
    6. **Settle.** {brief.bribe} {brief.win} {brief.created-node}
    7. **Tell it.** {brief.narrator} {brief.narrator-tie}

    {brief.conflict-order}
  verge.gm.rulings: Rule on the goal
  verge.gm.rulings-text: |-
    1. **Find each effect** in the table, and check that the player has what it needs. {brief.rival-character}
    2. **Count the opposing dice.** {brief.opposing-dice}
    3. **Add up the prices.** {brief.price}
    4. **Ask who objects.** {brief.conflict} {brief.objecting}
    5. **No roll?** {brief.unopposed}
    6. **Count the player’s dice.** Tell them: {brief.pool} {brief.helpers} {brief.permission} {brief.pool-details}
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
  verge.gm.example: "**For example,** Juno weakens her edge *owes {marks}*. It has {dice|# opposing die/# opposing dice}, and its price is {price}. If nobody objects, she pays **{paid:token}** and writes one drain."
