"""The default rater; docs/model.md has its equations."""
