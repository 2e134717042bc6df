"""What stands above a note's prose: a pasted path, front matter, or a `metadata` fence."""

import re
from dataclasses import dataclass, field

import yaml

from handbook.names import fold
from handbook.problems import Place, Problems, did_you_mean
from handbook.source.markdown.dialects import DIALECTS, Dialect
from handbook.source.markdown.report import refusal

MOST_FRONT_MATTER_CHARACTERS = 50_000

_PATH_LINE = re.compile(
    r"\n*+(?![#>*\[<-]|\w+://)[^\n:\[\]]*[/\\]([^\n/\\]+)\.md\n(?=\n|---|#)", re.I
)
_FRONT_MATTER = re.compile(r"\s*+---\n(.*?)^(?:---+|\.\.\.)$", re.S | re.M)
_METADATA = re.compile(r"\s*+```metadata\n(.*?)^```$", re.S | re.M)
_UNCLOSED = re.compile(r"\s*+---\n((?:.+\n)+)")
_SETTING = re.compile(r"^[^\S\n]*+([\w-][\w -]{0,40}):(.*)", re.M)
_STARTS_AS_YAML = re.compile(r"(?:\s*+#.*\n)*+\s*+(?:\Z|[{\"']|[\w-][\w -]{0,40}:)")
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


@dataclass
class FrontMatter:
    """Every value is text, and keys are folded. `end` is where the prose starts."""

    path: str
    end: int = 0
    values: dict[str, list[str]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    pasted_name: str = ""

    def get(self, key: str) -> str:
        return " ".join(" ".join(self.values.get(key, ())).split())

    def place(self, key: str) -> Place:
        return Place(self.path, self.lines.get(key, 1))

    def flag(self, key: str, *, default: bool) -> bool:
        """A key given twice is true only if both say so."""
        answers = [fold(answer) for answer in self.values.get(key, ()) if answer]
        if not all(answer in _YES + _NO for answer in answers):
            message = f"'{key}' is '{self.get(key)[:40]}', which is neither true nor false."
            raise refusal(self.place(key), message, f"Write '{key}: true' or '{key}: false'.")
        return all(answer in _YES for answer in answers) if answers else default

    @property
    def is_published(self) -> bool:
        """Site generators spell it `published`, which in other notes holds a date."""
        return self.flag("publish", default=True) and fold(self.get("published")) not in _NO

    def dialect(self, problems: Problems) -> Dialect | None:
        name = fold(self.get("dialect"))
        if name and name not in DIALECTS:
            message = f"There is no dialect '{name}'."
            problems.error(self.place("dialect"), message, did_you_mean(name, DIALECTS))
        return DIALECTS.get(name or fold(self.get("renderer")))


def read_front_matter(text: str, path: str) -> FrontMatter:
    matter = FrontMatter(path)
    if pasted := _PATH_LINE.match(text):
        matter.end, matter.pasted_name = pasted.end(), pasted[1]
    for pattern in (_FRONT_MATTER, _METADATA):
        found = pattern.match(text, matter.end)
        if found and _holds_settings(found[1]):
            _read_settings(matter, found[1], text.count("\n", 0, found.start(1)) + 1)
            matter.end = found.end()
    unclosed = _UNCLOSED.match(text, matter.end)
    if unclosed and any(fold(key) == "publish" for key, _ in _SETTING.findall(unclosed[1])):
        raise refusal(Place(path), "The front matter never ends.", "End it with a line of ---.")
    return matter


def _holds_settings(block: str) -> bool:
    """Prose between two horizontal rules is not front matter."""
    if not _STARTS_AS_YAML.match(block):
        return False
    if re.search(r"\bpublish\b\W{0,3}:", block, re.I):
        return True
    unindented = [line for line in block.split("\n") if line and line[0] not in " \t#-]}"]
    return all(":" in line for line in unindented) and (bool(unindented) or not block.strip())


def _read_settings(matter: FrontMatter, block: str, first_line: int) -> None:
    if len(block) > MOST_FRONT_MATTER_CHARACTERS:
        message = f"The front matter is longer than {MOST_FRONT_MATTER_CHARACTERS:,} characters."
        raise refusal(Place(matter.path), message, "End it with a line of --- above the prose.")
    for key, values, line in _yaml_settings(block) or _loose_settings(block):
        matter.values.setdefault(fold(key), []).extend(values)
        matter.lines[fold(key)] = first_line + line


def _yaml_settings(block: str) -> list[tuple[str, list[str], int]]:
    try:
        # Composing builds no objects and expands no aliases.
        mapping = yaml.compose(block, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return []
    if not isinstance(mapping, yaml.MappingNode):
        return []
    return [
        (key.value, _texts(value), key.start_mark.line)
        for key, value in mapping.value
        if isinstance(key, yaml.ScalarNode)
    ]


def _texts(node: yaml.Node) -> list[str]:
    items = node.value[:50] if isinstance(node, yaml.SequenceNode) else [node]
    texts = [item.value[:500] for item in items if isinstance(item, yaml.ScalarNode)]
    return [re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text) for text in texts]


def _loose_settings(block: str) -> list[tuple[str, list[str], int]]:
    """Editors accept headers that are not quite YAML, such as `title: Fens: a guide`."""
    return [
        (found[1], [found[2].split(" #")[0].strip().strip("\"'")], number)
        for number, line in enumerate(block.split("\n"))
        if (found := _SETTING.match(line))
    ]
