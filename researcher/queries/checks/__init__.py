"""Shell commands that give the same value with ordinary tools."""
