"""Draws the home screen's icons from the page's own mark: python -m scripts.draw_icons."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium

PUBLIC = Path(__file__).parents[1] / "web" / "public"
NIGHT = "#0c2636"
# Android shows only the outline of a notice's badge, so it is the ship alone.
SHIP_ALONE = "svg > g > path { display: none } svg { scale: 1.3; filter: brightness(0) invert() }"

# Each has a size, the mark's share of it, a background and a style. A launcher may cut away all
# of a maskable icon but a circle of 80%, and iOS rounds the corners itself.
ICONS = {
    "192": (192, 1.0, "none", ""),
    "512": (512, 1.0, "none", ""),
    "maskable": (512, 0.68, NIGHT, ""),
    "apple-touch": (180, 0.84, NIGHT, ""),
    "badge": (96, 1.0, "none", SHIP_ALONE),
}


def main() -> None:
    mark = (PUBLIC / "favicon.svg").read_text()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        for name, (size, share, background, style) in ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(
                f"""<style>
                html {{ background: {background}; overflow: hidden }}
                svg {{ position: fixed; inset: 0; margin: auto; width: {share:.0%} }} {style}
                </style>{mark}"""
            )
            page.screenshot(path=PUBLIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
