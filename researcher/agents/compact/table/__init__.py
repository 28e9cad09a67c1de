"""SQL on a table: what the model is told, and the check of what it wrote."""
