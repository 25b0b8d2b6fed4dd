"""Text to flat integer arrays: words, sentences, clauses and negation."""
