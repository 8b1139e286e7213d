language: de
translation:
  categories/bionics/name@426d5d: "Bionik"
  categories/bionics/aliases@1d00f7: ["Kybernetik"]
  categories/biotech/name@99ea2e: "Biotech"
  categories/biotech/aliases@2141b0: ["Biotechnik"]
  categories/nanotech/name@90295f: "Nanotech"
  categories/nanotech/aliases@b0e890: ["Nanotechnik", "Naniten"]
  categories/dna/name@f3ef83: "DNA"
  categories/dna/aliases@cc877b: ["Gene", "Genetik"]
  categories/training/name@64e8d9: "Training"
  categories/training/aliases@3e0242: ["Konditionierung"]
  categories/pharmaceuticals/name@599505: "Pharma"
  categories/pharmaceuticals/aliases@320027: ["Drogen", "Medikamente"]
  categories/equipment/name@c95720: "Ausrüstung"
  categories/social/name@cde4b1: "Soziales"
