"""What every folder shares: the shapes of results, scales, shards, array helpers and sums by key."""
