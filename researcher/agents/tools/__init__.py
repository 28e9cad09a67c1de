"""What a model can call. Every tool is bounded, and reaches only its own thread."""
