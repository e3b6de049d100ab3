"""The built page's files."""

import os
from pathlib import Path

from fastapi import Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.types import Scope

PAGE = Path(__file__).parents[1] / "page"

# The system's own list may be wrong, and a browser runs no script of another type.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class PageFiles(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        packed = Path(f"{full_path}.br")
        accepted = Headers(scope=scope).get("Accept-Encoding", "").replace(" ", "").split(",")
        if "br" in accepted and packed.exists():
            response = super().file_response(packed, packed.stat(), scope, status_code)
            response.headers.update({"Content-Encoding": "br", "Vary": "Accept-Encoding"})
        else:
            response = super().file_response(full_path, stat_result, scope, status_code)
        if kind := _TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = kind
        # Only the names of the assets change with their contents.
        if Path(full_path).parent.name != "assets":
            response.headers["Cache-Control"] = "no-cache"
        return response


def index() -> Response:
    if not (PAGE / "index.html").exists():
        return PlainTextResponse("The page has not been built. Run `make play`.", 503)
    headers = {"Cache-Control": "no-cache"}
    return FileResponse(PAGE / "index.html", headers=headers, media_type=_TYPES[".html"])
