"""The page, and the same view as one file. `static/` draws what `view` and `evidence` give it."""
