language: fr
translation:
  skills/empathy/name@0a1b2c: Empathie
  skills/empathy/aliases: [empathe]
  effects/boost-skill/sentence/2: "+{boost} en {skill}"
  words/common.and: ""
