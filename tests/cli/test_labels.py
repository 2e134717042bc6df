import yaml

from tests.handouts.invented import POOL


def test_the_list_is_ready_to_use_as_it_is(handbook, write):
    listed = handbook("labels").out
    write("pool/ruleset.yaml", POOL)
    write("pool/labels.yaml", listed.replace('"Success": "Success"', '"Success": "Erfolg"'))
    call = handbook("check", "pool", "--strict")
    assert (call.status, call.err) == (0, "")
    labels = yaml.safe_load(handbook("labels", "pool").out)["labels"]
    assert (labels["Success"], labels["Failure"]) == ("Erfolg", "Failure")
