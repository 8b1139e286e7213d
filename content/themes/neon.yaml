themes:
  - id: neon
    ink: "#15122b"
    muted: "#59566e"
    line: "#b9b7c9"
    accent: "#cf0a6e"
    accent_tint: "#fdebf4"
    second: "#00748f"
    second_tint: "#e5f5f9"
    # The first five hold on white for colour-blind readers. Each seat has its own symbol and dash too.
    seats: ["#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#5b2fb0", "#9a7b00", "#7a3b2e"]
