"""Model to HTML documents: which piece goes on which page, card, panel and sheet."""
