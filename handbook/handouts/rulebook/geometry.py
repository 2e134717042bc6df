"""Where a rulebook's text goes on its pages, in points."""

from dataclasses import dataclass

from handbook.handouts.document import PageSize

TOP, SIDE, FOOT, GUTTER = 46, 50, 60, 22


@dataclass(frozen=True)
class Geometry:
    page: PageSize
    top: float = TOP

    @property
    def bottom(self) -> float:
        return self.page.height - FOOT

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def width_of(self, columns: int) -> float:
        return (self.page.width - 2 * SIDE + GUTTER) / columns - GUTTER

    def left_of(self, column: int, columns: int) -> float:
        return SIDE + column * (self.width_of(columns) + GUTTER)

    def css(self) -> str:
        return (
            f":root {{ --top: {TOP}pt; --side: {SIDE}pt; --foot: {FOOT}pt; --gutter: {GUTTER}pt; "
            + "".join(f"--width-of-{n}: {self.width_of(n):.2f}pt; " for n in (1, 2, 3))
            + "}\n"
        )
