"""Names, numbers, formulas and conditions in plain words: what every view is written with."""
