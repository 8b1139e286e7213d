language: de
translation:
  credits/edgerunner/line@4d6b3b: "Edgerunner ist von Mert Torun. Inoffizielle Spielhilfe. Modellübersetzung."
  credits/edgerunner/text@b1bfd7: "Edgerunner ist von Mert Torun, der für alles, was seine Kapitel auslassen, auf das Diaspora-SRD verweist. Dieses Set ist inoffiziell: Es gibt seine Upgrade-Regeln in anderen Worten wieder und ist nicht von ihm autorisiert. Die deutsche Fassung hat ein Sprachmodell übersetzt; kein Mensch hat sie geprüft."
