logo: art.png
