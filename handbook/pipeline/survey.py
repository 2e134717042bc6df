"""The state of everything that a build depends on, taken without parsing any of it."""

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import handbook
from handbook import shipped_files
from handbook.pipeline.fingerprints import digest
from handbook.source.files import MOST_TEXT_BYTES

MOST_SURVEYED = 20_000
TOOL_FOLDERS = frozenset({".git", ".hg", ".venv", ".obsidian", "__pycache__"})

_TEXT_SUFFIXES = (".md", ".markdown", ".yaml", ".yml", ".css")
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/Library/Fonts",
    "C:/Windows/Fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "~/Library/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
)
_LIBRARY_LISTS = ("/etc/ld.so.cache", "/opt/homebrew/lib", "/usr/local/lib")


def project_state(root: Path, excluded: Collection[Path]) -> str | None:
    """Changes whenever a file under the folder does. None if there are too many to go through."""
    top = os.path.realpath(root)
    entries = list(islice(_walk(top, {os.path.realpath(p) for p in excluded}), MOST_SURVEYED))
    if len(entries) == MOST_SURVEYED:
        return None
    return _joined(sorted(f"{entry.path} {_file_state(entry)}" for entry in entries))


def product_state() -> str:
    """Our code, templates, styles and rulesets, wherever they are installed."""
    package = Path(handbook.__file__).resolve().parent
    shipped = (shipped_files.TEMPLATES, shipped_files.STYLES, shipped_files.CONTENT)
    lines = [handbook.__version__]
    for folder in (package, *shipped):
        for entry in _walk(str(folder), set(map(str, shipped))):
            if entry.is_file():
                name = entry.path.removeprefix(str(folder.parent))
                lines.append(f"{name} {digest(Path(entry).read_bytes())}")
    return _joined(sorted(lines))


def machine_state() -> str:
    """The version of Python and of every package, and when fonts or libraries last came or went."""
    lines = [sys.version]
    for folder in sys.path:
        lines += sorted(e.name for e in _entries(folder) if e.name.endswith(".dist-info"))
    fonts = [os.path.expanduser(folder) for folder in _FONT_FOLDERS]  # noqa: PTH111
    fonts += sorted(e.path for folder in fonts for e in _walk(folder, ()) if e.is_dir())
    for path in (*fonts, *_LIBRARY_LISTS):
        with suppress(OSError):
            lines.append(f"{path} {Path(path).stat().st_mtime_ns}")
    return _joined(lines)


def _file_state(entry: os.DirEntry[str]) -> str:
    """Text is hashed. Pictures and the rest may be huge, so they go by their size and times."""
    try:
        if entry.is_dir(follow_symlinks=False):
            return "folder"
        status = entry.stat(follow_symlinks=False)
        is_text = entry.name.lower().endswith(_TEXT_SUFFIXES) and status.st_size <= MOST_TEXT_BYTES
        if is_text and entry.is_file(follow_symlinks=False):
            return digest(Path(entry).read_bytes())
    except OSError:
        return "unreadable"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _walk(top: str, excluded: Collection[str]) -> Iterator[os.DirEntry[str]]:
    waiting = [top]
    while waiting:
        for entry in _entries(waiting.pop()):
            if entry.name not in TOOL_FOLDERS and entry.path not in excluded:
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from entries


def _joined(lines: list[str]) -> str:
    return digest("\n".join(lines).encode(errors="surrogatepass"))
