back: art.png
upgrades:
  - {aspect: Eye, effect: +2 Research, note: at night, picture: art.png}
