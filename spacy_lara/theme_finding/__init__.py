"""Themes: the concrete things that reviewers keep saying."""
