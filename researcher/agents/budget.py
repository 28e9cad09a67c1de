"""What one run may spend, its sub-agents and `classify` included."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    calls: int = 300
    tokens: int = 1_000_000
    seconds: float = 900.0
