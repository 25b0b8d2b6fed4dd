"""Term ranking and term-sentiment pairs."""
