"""The files with which GitHub builds and publishes a project: a workflow, and this very tool.

The tool goes in as a wheel, with the versions of its packages. So the first run needs no setting,
and builds what this computer builds.
"""

from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib import metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import handbook
from handbook.shipped_files import (
    COMMON_TRAITS,
    CONSTRAINTS,
    CONTENT,
    STYLES,
    TEMPLATES,
    shipped_names,
)

_NAME = f"travel_handbook-{handbook.__version__}"
_HEADERS = ("Requires-Python", "Requires-Dist")


def workflow_files() -> dict[Path, bytes]:
    """Gives them by their paths from the project's folder."""
    return {
        Path(".github/workflows/handbook.yml"): (TEMPLATES / "starter/workflow.yml").read_bytes(),
        Path(".github/handbook/constraints.txt"): CONSTRAINTS.read_bytes(),
        Path(f".github/handbook/{_NAME}-py3-none-any.whl"): _wheel(),
    }


def _wheel() -> bytes:
    installed, about = metadata.metadata("travel-handbook"), f"{_NAME}.dist-info"
    headers = ["Metadata-Version: 2.1", "Name: travel-handbook", f"Version: {handbook.__version__}"]
    headers += [f"{name}: {value}" for name in _HEADERS for value in installed.get_all(name, [])]
    files = dict(_package_files())
    files[f"{about}/METADATA"] = "".join(f"{header}\n" for header in headers).encode()
    files[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    lines = [f"{name},sha256={_hash(content)},{len(content)}" for name, content in files.items()]
    files[f"{about}/RECORD"] = "\n".join([*lines, f"{about}/RECORD,,\n"]).encode()
    with ZipFile(wheel := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return wheel.getvalue()


def _package_files() -> Iterator[tuple[str, bytes]]:
    """Lists the tool's files, without any ruleset of the user's that lies beside ours."""
    package = Path(handbook.__file__).parent
    for path in sorted(package.rglob("*.py")):
        yield f"handbook/{path.relative_to(package).as_posix()}", path.read_bytes()
    folders = [TEMPLATES, STYLES, *(CONTENT / name for name in ("world", *shipped_names()))]
    shipped = [path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    for path in (*shipped, CONTENT / "shipped.txt", COMMON_TRAITS, CONSTRAINTS):
        yield f"handbook/shipped/{path.relative_to(CONTENT.parent).as_posix()}", path.read_bytes()


def _hash(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
