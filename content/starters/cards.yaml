# Cards that need no pack. The first field is the title, and the others are labelled lines.
#   Print them:  neonpress cards THIS-FILE
kind: plain
cards:
  - Name: The Undertow
    District: Harbour
    Owned by: Nobody admits it
    Text: A bar in a beached ferry. The floor tilts, so regulars take the high side, and see who comes in.
    copies: 1
  - Name: Clinic Nine
    District: Old Market
    Owned by: Doctor Okonkwo
    Text: Open all night, and asks no names. What it takes out of you, it keeps.
    copies: 2
