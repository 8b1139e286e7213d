# The example of play. The engine plays the scene, and fills in every number.
# A `story` stands on the left, and its `table` beside it.
words:
  verge.example.player: Ada
  verge.example.opponent: GM
  verge.example.stale: "*Your table has some rules of its own. This scene is played by the usual ones.*"
  verge.example.before: >-
    **Before.** Ada plays Juno, and has a token on Brother Static. Halcyon Mutual is the GM’s.

  verge.example.camera: The camera
  verge.example.camera-story: >-
    “Close on a torch beam,” says Ada. “Pull back: Halcyon’s archive, under the harbour. Juno and
    Static are knee-deep.”
  verge.example.camera-table: >-
    It is Ada’s turn. She had {tokens_before:token}{income|0=, and this table pays no income/, and
    **takes # more** as income}. She chooses the place with the GM, and opens with a shot.

  verge.example.goal: The goal
  verge.example.goal-story: >-
    “I want to get past the guards.” The GM shrugs: too small. “Then I want their ledger, and half
    the debts wiped out.”
  verge.example.goal-table: >-
    That is two effects on Halcyon: **take control**, then **weaken**. Ada holds Static, and the
    table agrees that he is willing, so Juno has **{pool:die/dice}**. Halcyon counts once, and opposes with
    **{opposing:die/dice}**. {least|0=A win will cost nothing./Ada must keep # token for a
    win./Ada must keep # tokens for a win.}

  verge.example.roll: The roll
  verge.example.roll-story: >-
    “Static hums the door’s old maintenance hymn while I splice in.” The GM picks up her dice.
    “Close on a row of green lights. One at a time, they are turning to look at you.”
  verge.example.roll-table: >-
    {bought|0=Nobody buys dice./Ada **buys # die**, for {die_price:token}.} Strength {mine} to
    {theirs}, frequency {my_face} to {their_face}: {leader|player=**Ada is ahead**/opponent=**the GM is ahead**}.

  verge.example.amplify: Amplifying
  verge.example.amplify-story: >-
    “Then I stop being careful. I feed it my own account, every memory I ever leased, all at once.”
    The GM grins. “Upstairs, somebody wakes the night auditor.”
  verge.example.amplify-table: >-
    Ada pays {amplify_price:token} and **rerolls her noise**. {answered|0=The GM lets her dice
    lie./That lets the GM do the same.} Now it is {mine} to {theirs}, and both pass.

  verge.example.result: The result
  verge.example.result-story-player: >-
    {narrator|player=Ada/opponent=The GM} tells it. “All over the city, debts blink out. Last shot:
    Vesper Quill at her desk, reading your name in the log.” Cut.
  verge.example.result-story-opponent: >-
    {narrator|player=Ada/opponent=The GM} tells it. “The ledger closes on your hand. You get out
    through the drains, with nothing. Last shot: Vesper Quill at her desk, reading the log.” Cut.
  verge.example.result-table: >-
    {winner|player=**Ada wins**, by a margin of {margin}/opponent=**The GM wins**}, and the higher
    frequency means that **{narrator|player=Ada/opponent=the GM} narrates**.{offered|on= The GM
    offers a token to drop the weakening; Ada refuses./off=} {winner|player=She pays
    **{price:token}** for control and {drains:drain}, and/opponent=Ada owes nothing more, and} is
    left with {tokens_after}.
  verge.example.after: >-
    **After.** {winner|player=Halcyon Mutual bears Ada’s token and {drains:new drain}. Its power
    is down to {power}, but its value is up to {value}: the table has fought over
    it./opponent=The network stays as it was.}
