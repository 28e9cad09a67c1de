"""Records, samples and saved labels, for `classify`."""
