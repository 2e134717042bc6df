"""Sheets to write on: the camp sheet, the travel log and the party's own table."""
