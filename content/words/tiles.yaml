words:
  tiles.title: "{title} (tiled)"
  tiles.map: Assembly map
  tiles.count: |-
    {sheets:sheet} of {paper}, {across} across and {down} down
    Finished size {size}
  tiles.print.title: Print
  tiles.print.text: Print on one side, at 100% or actual size. Check the ruler on any sheet.
  tiles.cut.title: Cut
  tiles.cut.text: Cut along the dashes at the top and left. Sheet A1 has none, and stays whole.
  tiles.lay.title: Lay
  tiles.lay.text: "From A1, row by row, lay each cut edge over its neighbour until the targets are whole. Sheets share {overlap}\u00a0mm of the picture."
  tiles.fix.title: Fix
  tiles.fix.text: "Glue the flaps, or tape on the back: pens do not write on tape. A dotted line marks the outer edge, if you want to trim it."
  tiles.sheet: Sheet {name}
  tiles.lay-over: Cut on the dashes and lay over {name}
  tiles.lies-over: "{name} lies over this edge"
