credits:
  - id: edgerunner
    title: Edgerunner
    author: Mert Torun
    line: Edgerunner is by Mert Torun. An unofficial play aid.
    text: >-
      Edgerunner is by Mert Torun, who defers to the Diaspora SRD for what his chapters leave out.
      This kit is unofficial: it retells his upgrade rules in other words, and he has not endorsed it.
