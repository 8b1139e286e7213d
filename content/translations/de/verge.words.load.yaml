language: de
translation:
  words/verge.load.title@344b23: "Load"
  words/verge.load.continued@d5d2c0: "Load, Fortsetzung"
  words/verge.load.note@80633a: |-
    {brief.turn-order}
    {brief.new-nodes}
  words/verge.load.add.technology@845246: "Ergänze eine Technologie."
  words/verge.load.add.ideology@1e673a: "Ergänze eine Ideologie."
  words/verge.load.add.organization@dfd4bd: "Ergänze eine Organisation."
  words/verge.load.add.person@b30d14: "Ergänze eine Person."
  words/verge.load.add.place@c3751f: "Ergänze einen Ort."
  words/verge.load.add.thing@8848f7: "Ergänze ein Ding."
  words/verge.load.add.any@3c252e: "Ergänze irgendeinen Knoten."
  words/verge.load.light@340177: |-
    - **{add}**
    - Keine Kanten, keine Stimmen.
  words/verge.load.full@bc83fa: |-
    - **{add}**
    {brief.load-turn}
    - {use_points|on={brief.points}/off={brief.bangs}}
    - {brief.own-work}
  words/verge.load.turns@571429: "Züge"
  words/verge.load.round@9ba1a9: "Runde {number}"
  words/verge.load.optional@88f302: "Optional"
  words/verge.load.opener@2e973c: "Beginnt"
  words/verge.load.check@6e57c6: "Load-Check"
  words/verge.load.check-text@987350: "{brief.load-check}"
  words/verge.load.collision@870910: "In dieser Welt kracht es von allein."
  words/verge.load.ties@c4cd89: "{brief.ties}"
  words/verge.load.eager@bfa569: "Wir alle wollen das sehen."
