import os
import subprocess
import sys
from threading import Event

import pytest

from handbook.handouts.document import Document
from handbook.pipeline import pad, workers
from handbook.pipeline.workers import WorkerLost, Workers
from tests.pdfs import Pdf


@pytest.fixture
def spawned(monkeypatch):
    """As on Windows and macOS."""
    monkeypatch.setattr(workers, "_can_fork", lambda: False)


def test_the_longest_waiting_job_goes_first():
    order, begun, gate = [], Event(), Event()
    with Workers(1) as pool:
        pool.submit(0, lambda: (begun.set(), gate.wait()))
        begun.wait()
        jobs = [pool.submit(size, order.append, size) for size in (2, 9, 5)]
        gate.set()
        for job in jobs:
            job.result()
    assert order == [9, 5, 2]


def test_one_worker_is_this_process():
    with Workers(1) as pool:
        assert pool.submit(0, os.getpid).result() == os.getpid()


def test_spawned_workers_give_results_errors_and_news_of_their_death(spawned):
    with Workers(2, press=False) as pool:
        assert pool.submit(0, os.getpid).result() != os.getpid()
        with pytest.raises(ValueError, match="twelve"):
            pool.submit(0, int, "twelve").result()
        with pytest.raises(WorkerLost, match="--jobs 1"):
            pool.submit(0, os._exit, 9).result()


def test_the_death_of_any_worker_is_noticed_in_a_new_process():
    """Here Linux forks, and a line that leaked to another worker would leave this waiting."""
    script = """
import os
from handbook.pipeline.workers import Workers
with Workers(3, press=False) as pool:
    jobs = [pool.submit(0, os._exit, 9) for _ in range(3)]
    print(*(type(job.exception()).__name__ for job in jobs))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.stdout.split(), done.stderr) == ([b"WorkerLost"] * 3, b"")


def test_a_pad_keeps_its_order(spawned, monkeypatch):
    monkeypatch.setattr(pad, "usable_cores", lambda: 2)
    steps = []
    sheets = (Document("Pad", f"<p>Sheet {number}</p>") for number in range(5))
    printed = pad.print_pad(sheets, lambda *step: steps.append(step))
    assert [page.text for page in Pdf(printed.pdf).pages] == [f"Sheet {n}" for n in range(5)]
    assert steps[-1] == (5, 5)
