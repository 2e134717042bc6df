"""HTML to PDF, and measuring. The only importer of WeasyPrint."""
