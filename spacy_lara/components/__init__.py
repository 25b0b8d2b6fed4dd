"""Three thin spaCy components. Every `Language()` imports `factories`, so nothing else loads here."""
