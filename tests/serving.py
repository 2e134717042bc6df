"""`handbook serve`, run as a user runs it."""

import re
import subprocess
from contextlib import contextmanager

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
