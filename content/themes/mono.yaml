themes:
  - id: mono
    ink: "#000000"
    muted: "#555555"
    line: "#b4b4b4"
    accent: "#000000"
    accent_tint: "#f3f3f3"
    second: "#444444"
    second_tint: "#f8f8f8"
    seats: ["#000000"]
