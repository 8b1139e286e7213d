# What an upgrade's `category` does to its card. Each accent bears white type.
categories:
  - {name: Bionics, motif: gears, accent: "#3f5878", source: book, aliases: [bionic, cybernetics, cyberware, chrome]}
  - {name: Biotech, motif: cells, accent: "#2a7a1e", source: book, aliases: [biotechnology, bioware]}
  - {name: Nanotech, motif: lattice, accent: "#007a85", source: book, aliases: [nanotechnology, nano, nanites]}
  - {name: DNA, motif: helix, accent: "#6a32c4", source: book, aliases: [genes, genetics]}
  - {name: Training, motif: target, accent: "#c2202a", source: book, aliases: [conditioning, training or conditioning]}
  - {name: Pharmaceuticals, motif: pills, accent: "#b0169c", source: book, aliases: [pharmaceutical, pharma, drugs]}
  - {name: Equipment, motif: drone, accent: "#a85a00", source: book, aliases: [gear]}
  - {name: Social, motif: crowd, accent: "#1457d2", source: book}
