import pytest

from handbook.problems import ContentError
from handbook.rules.characters import Traveller
from handbook.rules.party import Character
from handbook.source.rulesets import load_ruleset

HEAD = "format: 1\ntitle: T\ntables: {navigation: {rows: [{dc: 10}]}}\n"


@pytest.fixture
def check_of(write):
    def read(words, head=HEAD):
        text = f"{head}activities:\n  try:\n    check: {words}\n    success: Good.\n"
        check = load_ruleset(write("ours/ruleset.yaml", text).parent).activities["try"].check
        return check.abilities, check.skills, str(check.dc)

    return read


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Wisdom (Survival) DC 15", (("wis",), ("survival",), "15")),
        ("DC 15 Wisdom (Survival) check", (("wis",), ("survival",), "15")),
        ("wis survival, dc15", (("wis",), ("survival",), "15")),
        ("Perception or Nature (DC 12)", ((), ("perception", "nature"), "12")),
        ("Strength or Dexterity DC 10 + day", (("str", "dex"), (), "10 + day")),
        ("Con saving throw DC 10", ((), ("constitution save",), "10")),
        ("Sleight of Hand against the navigation DC", ((), ("sleight of hand",), "navigation")),
        ("DC 9", ((), (), "9")),
    ],
)
def test_a_check_in_one_line(check_of, words, expected):
    assert check_of(words) == expected


@pytest.mark.parametrize("name", ["the tracker", "pace and dc table", "navigate dc"])
def test_a_tables_name_is_taken_whole(check_of, name):
    head = HEAD.replace("navigation", name)
    assert check_of(f"Survival against {name}", head) == ((), ("survival",), name)


def test_a_rulesets_own_names_replace_those_of_fifth_edition(check_of):
    own = HEAD + "stats: [wits]\nskills: {lore: wits}\n"
    assert check_of("Wits (Lore) DC 8", own) == (("wits",), ("lore",), "8")
    with pytest.raises(ContentError, match=r"yaml:8: error: There is no skill 'survival'"):
        check_of("Survival DC 8", own)


def test_house_rules_may_use_a_skill_that_their_parent_never_listed(check_of):
    assert check_of("Intelligence (Arcana) DC 8", "extends: srd-5e\n") == (
        ("int",),
        ("arcana",),
        "8",
    )


@pytest.mark.parametrize(
    ("head", "stats", "modifier"),
    [
        (HEAD, {}, 5),
        (HEAD, {"pb": 4}, 7),
        (HEAD, {"proficiency": 4}, 7),
        (HEAD + "stats: [wis, proficiency]\n", {"proficiency": 4}, 7),
        (HEAD + "dice: {training: 1}\n", {}, 4),
        (HEAD + "dice: {roll: 2d6}\n", {}, 3),
        ("extends: srd-5e\n", {"pb": 4}, 7),
        ("extends: roles-and-camp\n", {"proficiency": 4}, 7),
    ],
)
def test_a_fifth_edition_skill_gains_the_proficiency_bonus(write, head, stats, modifier):
    text = f"{head}activities:\n  try:\n    check: Wisdom (Survival) DC 9\n    success: Good.\n"
    ruleset = load_ruleset(write("ours/ruleset.yaml", text).parent)
    kessa = Character(name="Kessa", stats={"wis": 3, **stats}, proficiencies=("survival",))
    assert Traveller(ruleset, kessa).approach(ruleset.activities["try"]).modifier == modifier
