"""Makes the README’s picture from the kit in output/: python -m tests.docs.picture"""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

ROOT = Path(__file__).parents[2]
SIZE = (1800, 800)
GROUND = "#15122b"
# File, page, height in pixels, centre and turn, from the back to the front.
SHEETS = (
    ("verge-dead-hand", 0, 730, (900, 400), 0),
    ("verge-rules", 0, 450, (200, 262), 5),
    ("edgerunner-rules", 0, 450, (1600, 262), -5),
    ("verge-player-aid", 0, 450, (270, 545), -4),
    ("edgerunner-starter-deck", 0, 450, (1530, 545), 4),
)


def main():
    size = tuple(2 * side for side in SIZE)
    picture = Image.new("RGB", size, GROUND)
    for name, number, height, (x, y), turn in SHEETS:
        page = pypdfium2.PdfDocument(ROOT / "output" / f"{name}.pdf")[number]
        sheet = page.render(2 * height / page.get_height()).to_pil().convert("RGBA")
        sheet = sheet.rotate(turn, Image.Resampling.BICUBIC, expand=True)
        left, top = 2 * x - sheet.width // 2, 2 * y - sheet.height // 2
        shadow = Image.new("L", size)
        shadow.paste(140, (left, top + 8), sheet)
        picture.paste(GROUND, mask=shadow.filter(ImageFilter.GaussianBlur(16)))
        picture.paste(sheet, (left, top), sheet)
    picture = picture.resize(SIZE, Image.Resampling.LANCZOS)
    picture.save(ROOT / "docs" / "kit.jpg", quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
