# Tokens and markers to cut out.
words:
  verge.counters.tokens: Tokens
  verge.counters.tokens-note: No poker chips? Print this on card and cut along the lines.
  verge.counters.tokens-alt: "Square counters to cut out: round chips worth 1, six-sided ones worth 5 and stars worth 10."
  verge.counters.markers: Control markers
  verge.counters.markers-note: Use one wherever a token would show control.
  verge.counters.markers-alt: "Square counters to cut out: a row of control markers for each seat, markers for {roles}, and chips worth 1."
  verge.counters.control: Control
  verge.counters.focus: Focus
  verge.counters.opener: Opener
  verge.counters.opponent: Opponent
  verge.counters.gm: GM
  verge.counters.camera: Camera
  verge.counters.bank: Bank
