import pytest

from handbook.book import UnknownName
from handbook.rules.glossary import RulesGlossary
from tests.handouts.invented import rules


@pytest.fixture
def glossary():
    return RulesGlossary(rules("roles-and-camp"))


def test_a_value_comes_from_the_rules(glossary):
    assert glossary.value("detour") == "¼"


@pytest.mark.parametrize("spelling", ["Set Up Camp", "set-up-camp", "SET_UP_CAMP"])
def test_a_name_matches_however_it_is_spelled(glossary, spelling):
    assert glossary.embed("Activity", spelling) == ("activity", "set up camp")
    assert glossary.anchor("", spelling) == "activity-set-up-camp"


def test_a_rule_is_also_known_by_its_title(glossary):
    assert glossary.embed("table", "Setting Up Camp") == ("table", "campsite")
    assert glossary.anchor("", "Setting Up Camp") == "table-campsite"


def test_an_option_leads_to_its_choice(glossary):
    assert glossary.anchor("", "slow") == "choice-pace"


def test_what_is_no_rule_is_left_to_the_notes(glossary):
    assert glossary.embed("map.png", "") is None
    assert glossary.anchor("", "An Example Day") is None
    assert glossary.anchor("chapter 1", "Guide") is None


@pytest.mark.parametrize(
    ("kind", "name", "said"),
    [
        ("activity", "gide", "Did you mean 'guide'?"),
        ("table", "", "needs a name"),
        ("day", "dawn", "takes no name"),
    ],
)
def test_a_faulty_embed_is_explained(glossary, kind, name, said):
    with pytest.raises(UnknownName) as raised:
        glossary.embed(kind, name)
    assert said in " ".join(raised.value.args)


def test_only_a_check_has_odds():
    with pytest.raises(UnknownName, match="with a check"):
        RulesGlossary(rules("quarter-days")).embed("odds", "hike")
