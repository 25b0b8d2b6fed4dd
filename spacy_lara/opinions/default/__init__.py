"""The default retriever: patterns over word roles."""
