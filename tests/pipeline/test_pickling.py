import pickle

from handbook.book import Block
from handbook.pipeline.pickling import pickled
from handbook.rules.mentions import check_mentions
from handbook.source.rulesets import load_ruleset


class Interrupting:
    """Does, in the middle of pickling, what another thread might."""

    def __init__(self, act):
        self.act = act

    def __reduce__(self):
        self.act()
        return str, ()


def test_a_value_may_fill_its_caches_while_it_is_being_pickled():
    block = Block("<p>Reeds</p>", footer=Interrupting(lambda: block.tree))
    assert pickle.loads(pickled(block)) == Block("<p>Reeds</p>")
    assert "tree" in vars(block)


def test_a_ruleset_is_sent_whole_and_without_what_it_has_worked_out():
    ruleset = load_ruleset("long-march")
    asked = check_mentions(ruleset, ruleset.activities["forage"])
    copy = pickle.loads(pickled(ruleset))
    assert copy == ruleset
    assert "known_mentions" in vars(ruleset).keys() - vars(copy).keys()
    assert check_mentions(copy, copy.activities["forage"]) == asked
