"""The one list of handouts. Every command imports it, so it names each maker without loading it.

To add a handout, write a function `(HandoutInputs, Measure | None) -> Document` in a module of its
own, and give it a line in `_KINDS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal

from handbook.handouts.applicability import has_cards, has_day, has_screen, has_targets
from handbook.labels import Labels

if TYPE_CHECKING:
    from handbook.handouts.inputs import MakeDocument
    from handbook.rules.ruleset import Ruleset


@dataclass(frozen=True)
class HandoutKind:
    name: str
    """Its file's name, and what `--only` calls it."""
    maker: str = ""
    """`module:function`, under `handbook.handouts`. A book is set in parts, and has none."""
    download: Callable[[Labels], tuple[str, str]] | None = None
    """Its title and a line about it, if the site offers it."""
    party: Literal["ignored", "used", "needed"] = "ignored"
    """Whether a party file changes it, and whether it is made without one."""
    for_players: bool = False
    """Whether players hold it, so that it is made from the rules with no secrets in them."""
    by_default: bool = True
    """Whether a build makes it without being asked by name."""
    applies_to: Callable[["Ruleset"], bool] = has_day
    """Whether a ruleset has anything to put on it."""
    flows: bool = False
    """Whether a part of it may run to several pages, so that they cannot be counted beforehand."""

    def load_maker(self) -> "MakeDocument":
        make: MakeDocument = resolve_name(f"handbook.handouts.{self.maker}")
        return make


_KINDS = (
    HandoutKind("rulebook", "", lambda _: (_("Rulebook"), _("All of the rules, as a book."))),
    HandoutKind(
        "cards",
        "cards.documents:card_sheets",
        lambda _: (_("Cards"), _("To cut out and hand round.")),
        applies_to=has_cards,
        for_players=True,
    ),
    HandoutKind(
        "dc-tables",
        "kit_documents:table_sheets",
        lambda _: (_("DC Tables"), _("Every target number, with its odds.")),
        applies_to=has_targets,
    ),
    HandoutKind(
        "gm-screen",
        "kit_documents:gm_panels",
        lambda _: (_("GM Screen"), _("Panels for the GM’s side of the screen.")),
        applies_to=has_screen,
    ),
    HandoutKind(
        "camp-sheet",
        "kit_documents:camp_form",
        lambda _: (_("Camp Sheet"), _("Who does what when the party stops.")),
        party="used",
        for_players=True,
    ),
    HandoutKind(
        "travel-log",
        "kit_documents:log_form",
        lambda _: (_("Travel Log"), _("A record of the trip, day by day.")),
        party="used",
        for_players=True,
    ),
    HandoutKind("player-screen", "kit_documents:player_panels", for_players=True),
    HandoutKind("party", "kit_documents:party_form", party="needed", for_players=True),
    HandoutKind("printer-test", "kit_documents:printer_test_page", applies_to=has_cards),
    HandoutKind("journeys", "kit_documents:journey_sheet", flows=True),
    HandoutKind("booklet", by_default=False),
    HandoutKind("interior", by_default=False),
    HandoutKind("cover", by_default=False),
)
HANDOUT_KINDS = {kind.name: kind for kind in _KINDS}
DOWNLOADS = {kind.name: kind.download for kind in _KINDS if kind.download}
"""The handouts that the site offers, in the order in which it lists them."""
