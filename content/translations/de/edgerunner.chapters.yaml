language: de
translation:
  chapters/edgerunner.chapter.upgrades/title@ad3253: "Upgrades"
  chapters/edgerunner.chapter.upgrades/text@2bf7c1: "Sei so schnell, so scharfsinnig und so schwer zu töten, wie du willst. Bezahlt wird mit {paying_track}."
  chapters/edgerunner.chapter.effects/title@b60536: "Effekte"
  chapters/edgerunner.chapter.effects/text@6020c5: "Was das Upgrade tut und mit wie viel Stress es anfängt."
  chapters/edgerunner.chapter.constraints/title@189962: "Einschränkungen"
  chapters/edgerunner.chapter.constraints/text@587201: "Was weniger kann, tut weniger weh."
  chapters/edgerunner.chapter.stress/title@202493: "Die Rechnung"
  chapters/edgerunner.chapter.stress/text@ac7bfb: "Dieselben Würfel, die über deinen Wurf entscheiden, bestimmen auch, was das Upgrade dir nimmt."
  chapters/edgerunner.chapter.harm/title@1acd7a: "Treffer und Heilung"
  chapters/edgerunner.chapter.harm/text@54841c: "Worauf Upgrades im übrigen Spiel aufbauen. Zuerst: wie du Schaden nimmst."
  chapters/edgerunner.chapter.basics/title@2aafab: "Würfe und Aktionen"
  chapters/edgerunner.chapter.basics/text@fb524c: "Die Würfel, Fertigkeiten und Aktionen, von denen Effekte und Einschränkungen sprechen."
