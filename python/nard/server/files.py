"""A folder of static files, such as a game for the browser."""

import mimetypes
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Response

# Python's own list lacks some of these, and on Windows the registry can change it.
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def respond(folder: Path | None, url_path: str) -> Response:
    """The file that `url_path` names, if it is inside `folder` and is not hidden."""
    try:
        if folder:
            path = (folder / unquote(url_path).lstrip("/")).resolve()
            path = (path / "index.html").resolve() if path.is_dir() else path
            if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
                kind = TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
                return response(HTTPStatus.OK, kind or "application/octet-stream", path.read_bytes())
    except (OSError, ValueError):
        pass
    return response(HTTPStatus.NOT_FOUND, "text/plain", b"There is no such file.\n")


def response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Connection": "close",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers), body)
