import pytest

from handbook.pipeline import workers
from tests.projects import marsh_project


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    """WeasyPrint is loaded here already, so a build in this process is the quickest."""
    monkeypatch.setattr(workers, "usable_cores", lambda: 1)


@pytest.fixture
def project(write):
    return marsh_project(write)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "build"
