"""Which sentence is about which aspect, and which aspects a corpus has."""
