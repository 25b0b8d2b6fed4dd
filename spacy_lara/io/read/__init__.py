"""From files, frames and rows to chunks of reviews."""
