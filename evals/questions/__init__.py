"""The suites' questions, each beside the code that computes its known answer."""
