"""What every kind of query shares: which lines to look at, and how to word a result."""
