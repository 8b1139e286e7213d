credits:
  - id: verge
    title: Verge
    author: Adam Dray
    line: Verge © 2007 Adam Dray. An unofficial play aid.
    text: >-
      Verge is by Adam Dray, © 2007, with development by Dave Cleaver, Sean DeArment,
      Jon Eisenstein, Fred Hicks, Ben Lehman, Tony Lower-Basch and Joshua A.C. Newman.
      The idea lists include his own, one by Matt Gandy, and some that he drew from
      Anders Sandberg’s Warning Signs for Tomorrow.
      This kit is unofficial: it retells his rules in other words, and he has not endorsed it.
