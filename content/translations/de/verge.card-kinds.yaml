language: de
translation:
  card-kinds/verge-idea/title@73deda: "Ideen"
  card-kinds/verge-idea/face/body/0/list/0@fbd3b7: "Oder"
  card-kinds/verge-idea/face/body/1/list/0@19d307: "Verbinde es mit"
