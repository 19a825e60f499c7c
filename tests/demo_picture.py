"""Remakes docs/demo.png, the top of the simulated agent's page. It needs Chromium.

    python -m tests.demo_picture

The page is set in the system's own font, which was Inter for the committed picture.
"""

import tempfile
from pathlib import Path

from PIL import Image

from tests.support.pages import chromium
from trade_trace import Journal

PICTURE = Path(__file__).parent.parent / "docs/demo.png"
AFTER_THE_SEASON = "2025-08-04"
WINDOW = "--window-size=1140,1202"


def main():
    with tempfile.TemporaryDirectory() as folder:
        home, page, shot = (Path(folder, name) for name in ("demo", "demo.html", "shot.png"))
        with Journal(Path(folder, "unused")) as journal, Journal(home) as demo:
            journal.journal.demo(dest=home)
            demo.report.render(dest=page, as_of=AFTER_THE_SEASON)
        chromium(page, WINDOW, "--force-device-scale-factor=2", f"--screenshot={shot}")
        with Image.open(shot) as image:
            few_colours = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
        few_colours.save(PICTURE, optimize=True)
    print(f"{PICTURE}: {PICTURE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
