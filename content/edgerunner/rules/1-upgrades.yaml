rules:
  - id: edgerunner.upgrade
    chapter: edgerunner.chapter.upgrades
    title: What an upgrade is
    source: book
    figure: anatomy
    text: |-
      In Edgerunner’s future, a better body or a better brain is an ordinary purchase. Money is the small part of the price; the rest is paid in {paying_track}, a little each time you use it.

      Every upgrade has an **aspect**, which says what it is, and an **effect**, which says what it does. It may also have **constraints**, which say when.
    related: [edgerunner.aspect, edgerunner.effect, edgerunner.constraints, edgerunner.stress]
    keywords: [cyberware, implant, augmentation, stunt, introduction]
    questions:
      - How does cyberware work?
      - What are the parts of an upgrade?
      - Do upgrades cost money?
      - Why do implants cost Humanity?
      - What do I write down for an upgrade?

  - id: edgerunner.aspect
    chapter: edgerunner.chapter.upgrades
    title: The aspect
    source: book
    text: |-
      The upgrade’s description is a full character aspect. It can be invoked and compelled, and rewritten at a refresh or when you are taken out. Give it flavour and more than one use: *Eyes repossessed from a sniper* beats *Good eyesight*.

      Constraints never bind the aspect. They fence in the effect and nothing else.
    related: [edgerunner.invokes, edgerunner.constraints]
    keywords: [description, name, invoke, compel]
    questions:
      - Can my upgrade be compelled?
      - How do I name an upgrade?
      - Can I rewrite my upgrade’s description?
      - Do constraints limit the aspect?

  - id: edgerunner.guises
    chapter: edgerunner.chapter.upgrades
    title: Not only chrome
    source: book
    text: |-
      An upgrade can be any of these, or something nobody has thought of yet:

      - **Bionics:** machinery and electronics under the skin.
      - **Biotech:** engineered flesh, grafted on or grown in place.
      - **Nanotech:** machines that tune your cells from within.
      - **DNA:** a rewrite of the body’s own instructions.
      - **Training or conditioning:** a mind taught to ignore its limits.
      - **Pharmaceuticals:** chemistry that lends you an edge for a while.
      - **Equipment:** a remarkable tool.
      - **Social:** rank, clout or the right friends.
    related: [edgerunner.what-counts]
    keywords: [bionics, biotech, nanotech, DNA, pharmaceuticals, social, equipment, category]
    questions:
      - Does an upgrade have to be an implant?
      - Can drugs, gear or training be an upgrade?
      - What types of upgrade are there?
      - Can an upgrade be social status or a skill I trained?
      - Do I need surgery, or can it be equipment?

  - id: edgerunner.what-counts
    chapter: edgerunner.chapter.upgrades
    title: What counts
    source: book
    text: |-
      To be an upgrade, a thing must give you a plain advantage that you can rely on. A glowing tattoo, a replacement kidney and a seat on the tenants’ committee are just parts of your life.
    related: [edgerunner.guises, edgerunner.effects-first]
    keywords: [advantage, qualifies, mundane]
    questions:
      - Does a cosmetic implant count as an upgrade?
      - Is a plain prosthetic an upgrade?
      - Is a glowing tattoo an upgrade?

  - id: edgerunner.effects-first
    chapter: edgerunner.chapter.upgrades
    title: Start from the effect
    source: book
    text: |-
      Do not ask what a gecko-skin graft would be worth in rules. Decide how much better you want to climb, and then invent the hardware that explains it.
    brief: Decide what it does first, and then what it is.
    related: [edgerunner.design, edgerunner.effect]
    keywords: [effects before causes, design, build]
    questions:
      - What bonus should my implant give?
      - Do I pick the description or the mechanics first?

  - id: edgerunner.design
    chapter: edgerunner.chapter.upgrades
    title: Build your own
    source: book
    figure: card
    text: |-
      Everything is bespoke in this world, so players design their upgrades along with their characters. Nothing caps how many you take. The only limit is how much stress you think you can live through.
    related: [edgerunner.effects-first, edgerunner.stress]
    keywords: [how many, limit, character creation, custom]
    questions:
      - How many upgrades can I have?
      - Is there a list to buy from?
      - How do I make my own upgrade?
      - Is there a maximum number of implants?
      - How much chrome can I start with?
