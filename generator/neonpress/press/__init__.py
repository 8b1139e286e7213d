"""Print craft that knows no game: fonts, text fitting, paper, imposition and tiling."""
