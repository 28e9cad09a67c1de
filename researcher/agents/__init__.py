"""The deep agent, the plain agent, their tools, and the threads and budgets they run in."""
