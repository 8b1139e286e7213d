options:
  - id: edgerunner.base-threshold
    title: Base threshold
    text: What every track can take before its skill and boosts are added. The author gives 0 in one chapter and 2 in another.
    value: 0
    minimum: 0
    maximum: 5
    source: author
    rule: edgerunner.base-threshold
  - id: edgerunner.largest-boost-only
    title: Largest boost only
    text: When several boosts could add to one roll, threshold or slot, only the largest applies.
    value: false
    source: house
    rule: edgerunner.stacking
  - id: edgerunner.constraint-discount
    title: Discount for a constraint
    text: What each constraint takes off an upgrade’s stress.
    value: 1
    minimum: 0
    maximum: 4
    source: book
    rule: edgerunner.constraints
  - id: edgerunner.fate-points
    title: Fate points
    text: What each character starts a session with.
    value: 5
    minimum: 0
    maximum: 20
    source: author
    rule: edgerunner.invokes
  - id: edgerunner.invoke-bonus
    title: Worth of an invoke
    text: What one invoke adds to a roll, or takes off a hit.
    value: 2
    minimum: 1
    maximum: 5
    source: author
    rule: edgerunner.invokes
  - id: edgerunner.track-boxes
    title: Boxes on a track
    text: How many boxes a sheet prints for each track, so that marks above a lowered threshold have a place.
    value: 10
    minimum: 5
    maximum: 15
    source: house
    rule: edgerunner.boxes
