"""Files to model: YAML with line numbers, Markdown dialects, validation."""
