"""How headings are recognised: one line at a time, then by how they stand to one another."""
