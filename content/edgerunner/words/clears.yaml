# When a consequence will clear, by what must still pass. Each follows the word "clears".
words:
  edgerunner.clears.scene: when this scene ends
  edgerunner.clears.scene-scene: after the next scene
  edgerunner.clears.session: when this session ends
  edgerunner.clears.refresh: at the next refresh
  edgerunner.clears.refresh-session: after the next whole session
  # For any other run of periods, as a pack may give a slot.
  edgerunner.clears.after: after {periods}
  edgerunner.clears.one-scene: the end of a scene
  edgerunner.clears.one-session: the end of a session
  edgerunner.clears.one-refresh: a refresh
