options:
  - {id: verge.goals-after-loss, value: true}
