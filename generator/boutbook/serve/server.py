"""Answering a browser on this computer. No address is ever looked up as a file's name."""

import json
import os
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from ..faults import BoutbookError
from ..load.folders import SHARED
from .socket_owner import is_other_account
from .view import Easel

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
_PATIENCE = 25
"""How many seconds a browser's request for news is held open."""

_VIEWER = {
    "/": ("serve/viewer.html", "text/html; charset=utf-8"),
    "/viewer.css": ("serve/viewer.css", "text/css; charset=utf-8"),
    "/viewer.js": ("serve/viewer.js", "text/javascript; charset=utf-8"),
    "/desk.js": ("serve/desk.js", "text/javascript; charset=utf-8"),
    "/notices.js": ("serve/notices.js", "text/javascript; charset=utf-8"),
    "/icon.svg": ("serve/icon.svg", "image/svg+xml"),
    "/plain.ttf": ("fonts/SourceSans3-Regular.ttf", "font/ttf"),
    "/bold.ttf": ("fonts/SourceSans3-Bold.ttf", "font/ttf"),
}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Answer(NamedTuple):
    body: bytes
    kind: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    caching: str = "no-store"


class Server(ThreadingTCPServer):
    """Answers in the background within a `with` block. Port 0 is any that is free."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, easel: Easel, port: int) -> None:
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            problem = f"can't listen on port {port} ({error.strerror}): choose another with --port"
            raise BoutbookError(problem) from error
        self.easel, self.port = easel, self.server_address[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"

    @classmethod
    def on_the_usual_port(cls, easel: Easel) -> Server:
        """Or on any other, if that is taken."""
        try:
            return cls(easel, USUAL_PORT)
        except BoutbookError:
            return cls(easel, 0)

    def verify_request(self, request: object, client_address: Any) -> bool:
        """Close a connection from another account, which could otherwise read the pages."""
        return not is_other_account(client_address[1], self.port)

    def __enter__(self) -> Server:
        Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 2 * _PATIENCE

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser hangs up whenever a tab is closed.
            super().handle()

    def log_message(self, *_: object) -> None:
        """The terminal is for the game's mistakes."""

    def do_GET(self) -> None:
        answer = self._answer()
        self.send_response(answer.status)
        about = {"Content-Type": answer.kind, "Content-Length": str(len(answer.body))}
        for name, value in (about | {"Cache-Control": answer.caching} | _GUARDS).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    def _answer(self) -> _Answer:
        if not self._is_addressed_to_us():
            advice = f"Open {self.server.url} instead.\n"
            return _Answer(advice.encode(), status=HTTPStatus.FORBIDDEN)
        (path, _, query), easel = self.path.partition("?"), self.server.easel
        if path in _VIEWER:
            name, kind = _VIEWER[path]
            return _Answer((SHARED / name).read_bytes(), kind)
        if path == "/view":
            asked = dict(parse_qsl(query))
            easel.looked_at = asked.get("part", easel.looked_at)
            view = easel.after(asked.get("after", ""), _PATIENCE)
            return _Answer(json.dumps(view.to_json()).encode(), "application/json")
        picture = re.fullmatch(r"/pages/(\w+)-([1-9][0-9]{2,3})\.png", path)
        if picture and (page := easel.view.page(picture[1])):
            return _Answer(page.png(int(picture[2])), "image/png", caching="max-age=86400")
        if path.startswith("/pdf/") and (pdf := easel.view.pdf(unquote(path[len("/pdf/") :]))):
            return _Answer(pdf, "application/pdf")
        return _Answer(b"There is no such page.\n", status=HTTPStatus.NOT_FOUND)

    def _is_addressed_to_us(self) -> bool:
        """A web site can point a name of its own at this computer, and would then send that."""
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        ports = [f":{self.server.port}", *([""] if self.server.port == 80 else [])]
        return hosts in [[name + port] for name in (LOOPBACK, "localhost") for port in ports]
