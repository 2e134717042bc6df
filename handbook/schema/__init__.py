"""Plain data to frozen dataclasses, forgiving of how people type."""
