# The server of the page's tests runs with this pack, to show that the page has no lists of its own.
effects:
  - id: reroll
    title: Reroll <b>dice</b>
    parameters:
      - {name: dice, type: number, minimum: 2, maximum: 4}
      - {name: skill, type: skill}
    sentence: Reroll {dice} dice of {skill}
    base_stress: dice
skills:
  - {name: Diving}
lists:
  - {name: <b>Rumours</b>, entries: [The docks flood, The docks burn]}
rules:
  - id: verge.snacks
    chapter: verge.chapter.resolution
    title: Snacks <img src=x>
    source: house
    related: [verge.signal]
    text: |
      Bring **crisps** and *dip*, not <script>alert(1)</script>.

      1. Open the bag
         with care.
      2. Share.
