"""A folder of static files, such as a game for the browser."""

import os
from pathlib import Path
from urllib.parse import quote

from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

# Python's own list lacks some of these, and on Windows the registry can change it.
TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
HEADERS = {"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}


class Files(StaticFiles):
    """Hidden files are not served. Browsers ask again each time, and an ETag spares them the download."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)
        self._folder = folder

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, RedirectResponse):
            # A folder's address gets its slash. A relative one keeps any prefix that a proxy has taken off.
            return RedirectResponse(f"./{quote(Path(path).name)}/")
        return response

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        found, status = ("", None) if "\0" in path else super().lookup_path(path)
        if status and any(part.startswith(".") for part in Path(found).relative_to(self._folder).parts):
            return "", None
        return found, status

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers.update(HEADERS)
        if kind := TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = kind
        return response
