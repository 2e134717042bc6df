"""`handbook serve`, run as a user runs it."""

import re
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.projects import command


@contextmanager
def served(project):
    """Gives the site's address."""
    serve = command("serve", "--port", 0)
    with subprocess.Popen(serve, cwd=project, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


class Visitor:
    def __init__(self, address):
        self._server = urlsplit(address).netloc

    def ask(self, path, **headers):
        connection = HTTPConnection(self._server, timeout=60)
        connection.request("GET", path, headers=headers | {"Connection": "close"})
        return connection.getresponse()

    def read(self, path):
        with self.ask(path) as response:
            return response.read().decode()

    def wait_for(self, text, path):
        """Looks again at each new version, as a browser would."""
        with self.ask("/.live/versions") as versions:
            pages = (self.read(path) for line in versions if line.startswith(b"data:"))
            return next(page for page in pages if text in page)

    def page_with(self, text):
        home = self.read("/")
        links = ["", *re.findall(r'href="([^"#:]+\.html)', home)]
        return next(f"/{link}" for link in links if text in self.read(f"/{link}"))
