"""Usage: cards_photos.py N OUT.pdf   (Pillow and bare ReportLab; needs photo-0.jpg and on)

Each photo is decoded small, cropped to a card at 300 dpi, and stored as a JPEG.
"""

import sys

from PIL import Image, ImageOps
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
PIXELS = (744, 1039)
c = Canvas(sys.argv[2], pagesize=A4, invariant=1)
for i in range(int(sys.argv[1])):
    if i and i % 9 == 0:
        c.showPage()
    with Image.open(f"photo-{i}.jpg") as photo:
        photo.draft(None, PIXELS)
        ImageOps.fit(photo, PIXELS).save(f"small-{i}.jpg", quality=90)
    x, y = (10.5 + 63 * (i % 3)) * mm, (192.5 - 88 * (i % 9 // 3)) * mm
    c.drawImage(f"small-{i}.jpg", x, y, 63 * mm, 88 * mm)
c.save()
