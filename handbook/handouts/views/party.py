"""The sample party, for a worked example."""

from handbook.handouts.views.statements import Line, Statement, sentence
from handbook.handouts.views.wording import Wording
from handbook.names import titled
from handbook.rules.characters import sample_party
from handbook.rules.quoting import number_text


def party_table(words: Wording) -> list[Line]:
    """Each character's name, with their modifiers and gear."""
    ruleset, lines = words.ruleset, []
    for character in sample_party(ruleset).characters:
        modifiers = ", ".join(
            f"{ruleset.skills[name].title if name in ruleset.skills else titled(name)}"
            f"\u00a0{number_text(number, signed=True)}"
            for name, number in character.modifiers.items()
        )
        parts = filter(None, [modifiers, words.both(map(words.tag, character.gear))])
        lines.append(Line(character.name, Statement(" ".join(map(sentence, parts)))))
    return lines
