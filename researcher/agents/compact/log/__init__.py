"""What a log adds to the calls on text: its fields, its own spellings, its numbers and times."""
