"""A ruleset that extends another, and states only its differences."""
