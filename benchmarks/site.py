"""A generated league on loopback, with the replay site's `/control?as_of=` to move its date."""

import sys
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx

from pressbox.demo.generator import generate
from pressbox.demo.site import GeneratedSite
from pressbox.engine.calendar import EASTERN, at


def serve(seasons: int, teams: int) -> None:
    """Print a local address, and serve a generated league there until stopped."""
    today = [date.today()]  # noqa: DTZ011 (replaced by the first request)
    site = GeneratedSite(generate(seasons, teams, seed=11), lambda: at(today[0], 1, EASTERN))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            request = httpx.Request("GET", f"http://127.0.0.1{self.path}")
            if request.url.path == "/control":
                today[0] = date.fromisoformat(request.url.params["as_of"])
            response = site.transport.handle_request(request)
            self.send_response(response.status_code)
            self.send_header("Content-Length", str(len(response.content)))
            self.end_headers()
            self.wfile.write(response.content)

        def log_message(self, format: str, *args: object) -> None:
            """Stay quiet."""

    server = HTTPServer(("127.0.0.1", 0), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    serve(*map(int, sys.argv[1:]))
