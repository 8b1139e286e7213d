language: de
translation:
  credits/verge/line@614c82: "Verge © 2007 Adam Dray. Inoffizielle Spielhilfe. Modellübersetzung."
  credits/verge/text@4cb4f9: "Verge stammt von Adam Dray, © 2007; an der Entwicklung wirkten Dave Cleaver, Sean DeArment, Jon Eisenstein, Fred Hicks, Ben Lehman, Tony Lower-Basch und Joshua A.C. Newman mit. Die Ideenlisten enthalten seine eigenen, eine von Matt Gandy und einige, die er Anders Sandbergs Warning Signs for Tomorrow entnommen hat. Dieses Set ist inoffiziell: Es erzählt seine Regeln in anderen Worten nach, und er hat es nicht autorisiert. Die deutsche Fassung hat ein Sprachmodell übersetzt; kein Mensch hat sie geprüft."
