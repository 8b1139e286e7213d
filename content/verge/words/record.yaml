# The End of Evening sheet.
words:
  verge.record.title: End of evening
  verge.record.note: Fill this in before anyone lifts a token off the network.
  verge.record.game: Game
  verge.record.date: Date
  verge.record.next: Next turn
  verge.record.seats: Who holds what
  verge.record.name: Name
  verge.record.character: Character
  verge.record.tokens: Tokens
  verge.record.nodes: Nodes they control
  verge.record.changes: How the world changed
  verge.record.element: Node or edge
  verge.record.marks: Marks now
  verge.record.story: What happened to it, and who did it
  verge.record.threads: Loose ends
  verge.record.threads-text: Debts, threats and promises.
  verge.record.shot: Opening shot
  verge.record.shot-text: What do we see first, next time?
  verge.record.recording: Rec
  verge.record.typing: Type it up
  verge.record.typing-text: For next week’s poster, add a line like these to the end of your network’s text file for each entry above.
  verge.record.top: First the date, and who is next
  # A network's file must be able to hold these lines as they stand.
  verge.record.typed-top: |-
    evening: 12 March
    next: Bo
  verge.record.typed-seats: |-
    Ada has 9 tokens
    Ada takes Halcyon Mutual
    Bo plays Vesper Quill
    Cy joins
  verge.record.typed-changes: |-
    Halcyon Mutual gains ??
    Juno -owes-> Halcyon Mutual gains !
    Brother Static is destroyed
    Juno is renamed Juno Okafor
  verge.record.counted: Tokens counted
  verge.record.noted: Control noted
  verge.record.photographed: Network photographed
  verge.record.limits: Limits still right
