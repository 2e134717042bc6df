"""Times the product, each case beside its baseline, and prints the results as Markdown."""

import os
import platform
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import books, browser, commands, kit
from benchmarks.timing import Bench, Case, Row

CASES: dict[str, Case] = {**books.CASES, **kit.CASES, **commands.CASES, **browser.CASES}


def main() -> None:
    parser = ArgumentParser("python3 run.py benchmark", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"any of: {', '.join(CASES)}")
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each command (3)")
    parser.add_argument("--seed", type=int, default=1, help="for the generated inputs (1)")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - CASES.keys():
        parser.error(f"there is no case {', '.join(unknown)}")
    if arguments.runs < 1:
        parser.error("there must be at least one run")
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, WeasyPrint {version('weasyprint')}. "
        f"Medians of {arguments.runs}, seed {arguments.seed}.\n"
    )
    print(_line(*Row._fields), _line(*["---"] * len(Row._fields)), sep="\n")
    with TemporaryDirectory(prefix="handbook-benchmark-") as scratch:
        bench = Bench(Path(scratch), arguments.runs, arguments.seed)
        for name in arguments.cases or CASES:
            for row in CASES[name](bench):
                print(_line(*row), flush=True)


def _line(*cells: str) -> str:
    return f"| {' | '.join(cell[:1].upper() + cell[1:] for cell in cells)} |"


if __name__ == "__main__":
    main()
