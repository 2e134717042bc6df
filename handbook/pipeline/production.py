"""Makes all that a build was asked for, and then writes it in one step."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from handbook.handouts.document import ASSETS, Document
from handbook.pipeline.kit import Handout, Manuscript, handouts
from handbook.pipeline.output import PRINT, Output, OutputFolder
from handbook.pipeline.proofs import Proof, problems_in, prove
from handbook.pipeline.reading import Sources, read_sources
from handbook.pipeline.request import Report, Request
from handbook.pipeline.shop import Shop
from handbook.pipeline.workers import WorkerLost
from handbook.problems import MachineError, Problems
from handbook.source.layout import Layout

MOST_HANDOUTS_IN_HAND = 64


def produce(request: Request, layout: Layout, shop: Shop, product: str) -> Report:
    problems = Problems()
    sources = read_sources(layout, request, problems)
    problems.raise_errors(strict=request.strict)
    run = _Run(request, sources, shop, product, OutputFolder(request.out), problems, set())
    no_pdfs = ""
    try:
        outputs = run.outputs(printing=True)
    except WorkerLost:
        raise
    except MachineError as error:
        no_pdfs = str(error)
        outputs = run.outputs(printing=False)
    problems.raise_errors(strict=request.strict)
    # PDFs that cannot be made again are not taken away.
    owners = [*request.kinds, *(_pdf_owner(kind) for kind in request.kinds if not no_pdfs)]
    changed, removed = run.out.update(outputs, owners)
    files = tuple(dict.fromkeys(output.path for output in outputs))
    advice = tuple(sorted(run.advice))
    return Report(files, changed, removed, tuple(problems), advice, no_pdfs, layout.shipped)


@dataclass(frozen=True)
class _Run:
    request: Request
    sources: Sources
    shop: Shop
    product: str
    out: OutputFolder
    problems: Problems
    advice: set[str]

    def outputs(self, *, printing: bool) -> list[Output]:
        wanted = [
            handout
            for system in self.sources.systems
            for handout in handouts(system, self.sources, self.request.kinds)
        ]
        wanted.sort(key=lambda handout: not isinstance(handout.recipe, Manuscript))
        threads = ThreadPoolExecutor(MOST_HANDOUTS_IN_HAND)
        try:
            proofs = [threads.submit(prove, each, self.shop, printing) for each in wanted]
            outputs: list[Output] = []
            for handout, proof in zip(wanted, proofs, strict=True):
                outputs += self._print_files(handout, proof.result())
            return outputs
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _print_files(self, handout: Handout, proof: Proof) -> Iterator[Output]:
        self.problems.extend(problems_in(proof, handout, self.sources))
        path = f"{PRINT}/{handout.system}/{handout.name}"
        if proof.printed:
            self.advice.update(proof.printed.advice)
            yield Output(f"{path}.pdf", proof.printed.pdf, _pdf_owner(handout.kind))
        for name, content in _web_files(handout, proof.document).items():
            yield Output(f"{PRINT}/{handout.system}/{name}", content, handout.kind)


def _web_files(handout: Handout, document: Document) -> dict[str, bytes]:
    """A handout's HTML, with its pictures beside it and its styles in the system's one folder."""
    up, folder = "../" * handout.name.count("/"), handout.name.rpartition("/")[0]
    return {
        f"{handout.name}.html": document.html(up + ASSETS).encode(),
        **{ASSETS + name: content for name, content in document.assets().items()},
        **{f"{folder}/{name}".lstrip("/"): content for name, content in document.files.items()},
    }


def _pdf_owner(kind: str) -> str:
    return f"{kind} PDF"
