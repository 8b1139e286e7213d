characters:
  - name: Mara
    player: Ada
    aspects: [Owes the wrong people]
    skills: {Empathy: 4, Cool: 2, Humanity: 1, Reputation: 1}
    upgrades:
      - {aspect: Cochlea, effect: +3 to Empathy vs. Deception}
      - {aspect: Weave, effect: new severe consequence vs. Firearms}
    stress: {humanity: [1, 3], cool: 2}
    consequences: {mild: Ringing ears}
    defenses: {cool: 3}
    fate_points: 2
  - {name: Juno-9, taken_out: true}
