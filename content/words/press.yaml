words:
  press.ruler: 100 mm (inches below). If it is not, print at 100%.
  press.ruler-short: 100 mm
  press.flip: "Two-sided, at 100%. Flip on the {flip|long=long/short=short} edge."
  press.booklet-front: "Sheet {sheet}, front: pages {left} and {right}"
  press.booklet-back: "Sheet {sheet}, back: pages {left} and {right}"
  press.calibration.bookmark: Calibration sheet
  press.calibration.front: "Line up the backs: front"
  press.calibration.back: "Line up the backs: back"
  press.calibration.step-1: >-
    Print this sheet on both sides at 100%, flipping on the **{flip|long=long/short=short} edge**, on
    the paper you will use for the cards.
  press.calibration.step-2: Push a pin through the middle of the cross.
  press.calibration.step-3: Turn the sheet over sideways, like the page of a book.
  press.calibration.step-4: >-
    If this side is upside down, your printer flips on the other edge: change its setting, or use
    **--flip {other}**, and print the sheet again.
  press.calibration.step-5: >-
    Find the pinhole on the grid, whose lines are 1 mm apart. Read across, then up. A hole 2 to the
    right and 1 down means **--offset 2,-1**.
  press.calibration.step-6: >-
    Add that to your command. The ring is where this sheet’s offset ({offset}) puts the backs: when
    the hole is in the ring, they line up.
  press.calibration.across: "First number: across"
  press.calibration.up: "Second number: up"
  press.calibration.cross: A cross in the middle of the page, inside two rings.
  press.calibration.grid: >-
    A grid of millimetres, numbered from −{reach} to {reach}. The first number is read across, and
    the second up.
