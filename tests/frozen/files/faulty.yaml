upgrades:
  - aspect: A
    efect: +2 Stealth
  - aspect: Rank #1
    effect: +2 Stealth
