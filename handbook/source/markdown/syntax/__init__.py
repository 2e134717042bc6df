"""One markdown-it rule a file. Each has `install(parser, dialect)`."""
