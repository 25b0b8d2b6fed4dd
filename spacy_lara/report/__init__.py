"""Results for people to read: the report page, one marked review, and the terminal's summary."""
