"""What the browser's Python needs: this package's own code and templates, Jinja, and the rules."""

import json
import posixpath
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import handbook
from handbook.shipped_files import STYLES, TEMPLATES
from handbook.site.licences import bundle_licence, pyodide_licence
from handbook.site.model_json import packed
from handbook.site.paths import FONT_STYLESHEET, ROLLER_ASSETS
from handbook.site.publication import Publication

PYODIDE_VERSION = "314.0.8"  # tests/browser/package.json pins the same
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_COPY = f"{ROLLER_ASSETS}pyodide/"
PYODIDE_FILES = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "pyodide-lock.json": 119_077,
    "python_stdlib.zip": 2_545_550,
}
"""With their sizes, for the progress bar: a host that compresses a file does not state its size."""
BUNDLE = f"{ROLLER_ASSETS}bundle.zip"
USUAL_BUNDLE_SIZE = 650_000

_MODULES = (
    *("*.py", "schema/**/*.py", "rules/**/*.py", "journey/**/*.py", "handouts/**/*.py"),
    *("site/model_json.py", "site/roller.py"),
    *("source/*_shorthand.py", "source/comments.py", "source/yaml/nodes.py"),
)


def zipped_program() -> bytes:
    """Gives the part of the bundle that is the same for every project."""
    return _zipped(dict(_program()))


def roller_files(
    publication: Publication,
    read: Callable[[str], bytes] | None = None,
    program: Callable[[], bytes] = zipped_program,
) -> dict[str, bytes]:
    """Gives the bundle, and any copy of Pyodide. `read` gives a project's file by its path."""
    if not publication.rollable:
        return {}
    own = {
        "rules.json": json.dumps(packed((publication.rollable, publication.theme))).encode(),
        "licence.txt": bundle_licence(publication.rollable.values()),
    }
    files = {BUNDLE: _zipped(own, onto=program())}
    if (folder := publication.settings.site.pyodide) and read:
        files |= {PYODIDE_COPY + name: read(posixpath.join(folder, name)) for name in PYODIDE_FILES}
        files[f"{PYODIDE_COPY}licence.txt"] = pyodide_licence(PYODIDE_VERSION)
    return files


def download_sizes(publication: Publication) -> dict[str, int]:
    """Lists what the first roll fetches, by address, with about how many bytes each has."""
    runtime = PYODIDE_COPY if publication.settings.site.pyodide else PYODIDE_CDN
    sizes = {runtime + name: size for name, size in PYODIDE_FILES.items()}
    return sizes | {BUNDLE: USUAL_BUNDLE_SIZE}


def _program() -> Iterator[tuple[str, bytes]]:
    # The form's journey is a tree already, so the shorthand needs nodes but no YAML parser.
    yield "handbook/source/yaml/__init__.py", b"from handbook.source.yaml.nodes import Node\n"
    package = Path(handbook.__file__).parent
    for path in (path for pattern in _MODULES for path in package.glob(pattern)):
        yield f"handbook/{path.relative_to(package).as_posix()}", path.read_bytes()
    for folder in (TEMPLATES, STYLES):
        for path in folder.rglob("[!.]*.*"):
            if (name := path.relative_to(folder)).parts[0] != "site":
                yield f"{folder.name}/{name.as_posix()}", path.read_bytes()
    # The sheet shows in a frame of the roller's page, and so can use the site's own fonts.
    yield "styles/fonts.css", f'@import "{FONT_STYLESHEET}";'.encode()
    for library in ("jinja2", "markupsafe"):
        for file in distribution(library).files or ():
            if file.suffix == ".py":
                yield file.as_posix(), file.read_binary()
            elif file.name.startswith("LICENSE"):
                yield f"{library}/{file.name}", file.read_binary()


def _zipped(files: Mapping[str, bytes], onto: bytes = b"") -> bytes:
    """Adds files to an archive in a fixed order and with no dates, so that the bytes never vary."""
    with ZipFile(bundle := BytesIO(onto), "a") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # it would otherwise say whether Windows made it
            archive.writestr(entry, files[name], ZIP_DEFLATED, compresslevel=4)
    return bundle.getvalue()
