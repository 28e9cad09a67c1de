"""Short calls on text: what the model may write, what it must, and what the calls stand for."""
