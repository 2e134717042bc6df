"""The frozen model of a ruleset: dice, formulas, resolving a check, exact odds."""
