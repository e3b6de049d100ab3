import os
import shutil


def find_chromium(playwright):
    return (
        os.environ.get("LANDNAM_CHROMIUM")
        or shutil.which("chromium-headless-shell")  # It takes a third less time.
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
        or playwright.chromium.executable_path
    )
