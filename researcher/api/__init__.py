"""The Python interface: `Researcher`, and `Measurer`, its half that needs no model."""

from researcher.api.researcher import Researcher

__all__ = ["Researcher"]
