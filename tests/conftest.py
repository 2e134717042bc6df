import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from handbook.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
_CAN_BROWSE = shutil.which("npm") and any(map(shutil.which, _CHROMIUM_NAMES))
collect_ignore = [] if _CAN_BROWSE or os.environ.get("CI") else ["browser"]


def pytest_report_header():
    return ["The browser tests are left out: they need Chromium and npm."] * len(collect_ignore)


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """Tests never touch the user's cache, and a crash cannot pass for a refusal."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HANDBOOK_DEBUG", "1")
        patch.setenv("HANDBOOK_CACHE", os.fspath(tmp_path_factory.mktemp("cache")))
        yield


@dataclass(frozen=True)
class Call:
    status: int
    out: str
    err: str


@pytest.fixture
def handbook(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, with `tmp_path` as the current folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Call(status, *capsys.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a path under `tmp_path`, and gives the whole path."""

    def written(name, content) -> Path:
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return written
