"""Gives each table its columns' widths, so that none can run off the page.

The press would find widths by setting every word of every cell twice more, and would let a table
that is too wide overflow.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from handbook.handouts.rulebook.extent import COLUMN_WIDTH, PAGE_WIDTH, plain_text

_TABLE = re.compile(r"<table\b([^>]*)>((?:(?!<table\b)[^<]*+(?:<(?!/?table\b))?+)*+)</table>")
_ROW = re.compile(r"(<tr\b[^>]*>)(.*?)</tr>", re.DOTALL)
_CELL = re.compile(r"<t[hd]\b([^>]*)>(.*?)</t[hd]>", re.DOTALL)
_SPAN = re.compile(r'(col|row)span="(\d{1,3})"')
_BREAK = re.compile(r"<br\b[^>]*>|</p>|</li>")
_CAPTION = re.compile(r"\s*<caption\b.*?</caption>", re.DOTALL)

_PADDING = 8.0
_DENSE = 0.8  # the size of a dense table against that of other tables
_BOLD = 1.08
_LONGEST_WORD = 110.0  # points; a longer one is broken
_TALLEST_WHOLE_ROW = 24  # lines
_MOST_LINES_A_ROW = 7  # on average; more, and the table reads better across the page
_LETTER_WIDTHS = (
    dict.fromkeys("abcdeghknopqsuvxyz0123456789+−–×", 4.9)
    | dict.fromkeys("ijl.,:;'’!| \u00a0", 2.4)
    | dict.fromkeys("frtI()[]/-", 3.4)
    | dict.fromkeys("mwMW%—@жмфшщыю", 7.8)
)


@dataclass(frozen=True)
class _Cell:
    html: str
    column: int
    span: int
    least: float
    most: float


def fit_tables(html: str, *, wide: bool, font_scale: float = 1) -> tuple[str, bool]:
    """The block with its tables fitted, and whether it must now run across the page."""
    found = [_Table(match, font_scale) for match in _TABLE.finditer(html)]
    wide = wide or any(table.is_cramped() for table in found)
    boxed = 0 if html.lstrip().startswith(("<table", "<h")) else 18
    room = (PAGE_WIDTH if wide else COLUMN_WIDTH) - boxed
    fitted = (table.fitted(room) for table in found)
    return _TABLE.sub(lambda _: next(fitted), html), wide


@lru_cache(maxsize=16384)
def _word_width(word: str) -> float:
    return sum(
        _LETTER_WIDTHS.get(letter) or (9.5 if letter > "\u2000" else 5.4 + letter.isupper())
        for letter in word
    )


def _cell_widths(html: str, scale: float) -> tuple[float, float]:
    """The width of its longest word, and of its longest line."""
    if html.startswith("<th") or "<strong" in html:
        scale *= _BOLD
    least = most = 50.0 if "<img" in html else 0.0
    for line in _BREAK.split(html):
        words = [_word_width(word) for word in plain_text(line).replace("\n", " ").split(" ")]
        least, most = max(least, *words), max(most, sum(words) + 2 * len(words))
    return min(least * scale, _LONGEST_WORD) + _PADDING, most * scale + _PADDING


class _Table:
    def __init__(self, match: re.Match[str], font_scale: float) -> None:
        self.attributes, self.inner = match.groups()
        self.rows: list[list[_Cell]] = []
        covered: dict[int, int] = {}  # column: the last row that a cell above reaches
        for number, (_, row) in enumerate(_ROW.findall(self.inner)):
            cells, column = [], 0
            for cell in _CELL.finditer(row):
                while covered.get(column, -1) >= number:
                    column += 1
                spans = {way: max(int(count), 1) for way, count in _SPAN.findall(cell[1])}
                span = spans.get("col", 1)
                cells.append(_Cell(cell[0], column, span, *_cell_widths(cell[0], font_scale)))
                if "row" in spans:
                    covered |= dict.fromkeys(
                        range(column, column + span), number + spans["row"] - 1
                    )
                column += span
            self.rows.append(cells)
        count = max((row[-1].column + row[-1].span for row in self.rows if row), default=0)
        self.least, self.most = [_PADDING] * count, [_PADDING] * count
        for row_cells in self.rows:
            for each in row_cells:
                for at in range(each.column, each.column + each.span):
                    self.least[at] = max(self.least[at], each.least / each.span)
                    self.most[at] = max(self.most[at], each.most / each.span)

    def is_cramped(self) -> bool:
        if sum(self.least) > COLUMN_WIDTH:
            return True
        heights = self._heights(_share(self.least, self.most, COLUMN_WIDTH))
        return len(self.least) > 2 and sum(heights) > _MOST_LINES_A_ROW * max(len(heights) - 1, 1)

    def fitted(self, room: float) -> str:
        if not self.least:
            return f"<table{self.attributes}>{self.inner}</table>"
        if sum(self.least) <= room:
            return self._written(list(range(len(self.least))), room, "")
        return "".join(
            self._written(columns, room / _DENSE, " data-dense")
            for columns in self._slices(room / _DENSE)
        )

    def _slices(self, room: float) -> list[list[int]]:
        """The columns of each table that this one becomes. Each repeats the first column."""
        slices, used = [[0]], self.least[0]
        for column, least in enumerate(self.least[1:], 1):
            if used + least > room:
                slices.append([0])
                used = self.least[0]
            slices[-1].append(column)
            used += least
        return slices

    def _heights(self, widths: list[float]) -> list[float]:
        def height(cell: _Cell) -> float:
            width = sum(widths[cell.column : cell.column + cell.span]) or cell.most
            return cell.most // width + 1 + len(_BREAK.findall(cell.html))

        return [max(map(height, row), default=1) for row in self.rows]

    def _written(self, columns: list[int], room: float, style: str) -> str:
        shares = _share([self.least[c] for c in columns], [self.most[c] for c in columns], room)
        width_of = dict(zip(columns, shares, strict=True))
        heights = self._heights([width_of.get(c, 0) for c in range(len(self.least))])
        rows = iter(zip(self.rows, heights, strict=True))

        def row(written: re.Match[str]) -> str:
            cells, height = next(rows)
            opening = written[1] if height <= _TALLEST_WHOLE_ROW else '<tr class="tall">'
            if len(columns) == len(self.least):
                return f"{opening}{written[2]}</tr>"
            return f"{opening}{''.join(_sliced(cell, columns) for cell in cells)}</tr>"

        inner = _ROW.sub(row, self.inner)
        start = caption.end() if (caption := _CAPTION.match(inner)) else 0
        widths = "".join(f'<col style="width:{100 * share / room:.1f}%">' for share in shares)
        return (
            f"<table{style}{self.attributes}>"
            f"{inner[:start]}<colgroup>{widths}</colgroup>{inner[start:]}</table>"
        )


def _sliced(cell: _Cell, columns: list[int]) -> str:
    """As much of a cell as lies in these columns."""
    span = sum(cell.column <= column < cell.column + cell.span for column in columns)
    return re.sub(r'colspan="\d+"', f'colspan="{span}"', cell.html, count=1) if span else ""


def _share(least: list[float], most: list[float], room: float) -> list[float]:
    """Every column gets its longest word. Short ones are then made whole before long ones."""
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    if sum(most) <= room:
        return [width * room / sum(most) for width in most]
    widths = list(least)
    waiting = sorted(range(len(least)), key=lambda column: most[column] - least[column])
    wants = [max(high - low, 0) ** 0.6 for low, high in zip(least, most, strict=True)]
    spare, wanted = room - sum(least), sum(wants)
    for column in waiting:
        given = min(spare * wants[column] / max(wanted, 1e-9), most[column] - least[column])
        widths[column] += given
        spare, wanted = spare - given, wanted - wants[column]
    return widths
