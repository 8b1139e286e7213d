# `waits` is what must pass, in order, from the moment that the slot is filled: the end of a
# scene, the end of a session, or a refresh. Accelerated, a slot recovers as the next smaller one.
slots:
  - name: mild
    shifts: 1
    source: author
    aliases: [minor]
    recovery: {text: after the next scene, waits: [scene, scene]}
    faster: {text: when the scene ends, waits: [scene]}
  - name: moderate
    shifts: 2
    source: author
    aliases: [mod]
    recovery: {text: at the next refresh, waits: [session, refresh]}
  - name: severe
    shifts: 4
    source: author
    aliases: [sev]
    recovery: {text: after the next whole session, waits: [session, refresh, session]}
