"""How many records of a kind there are in all, given how many a random sample holds."""

import math
import random
from bisect import bisect_left
from functools import lru_cache

_TAIL = 0.025


def draw(population: int, most: int, seed: int) -> list[int]:
    """The positions of all the records or, past `most`, of a simple random sample."""
    if population <= most:
        return list(range(population))
    return sorted(random.Random(seed).sample(range(population), most))


def estimate(found: int, sample: int, population: int) -> int:
    return (2 * found * population + sample) // (2 * sample)


def interval(found: int, sample: int, population: int, unknown: int = 0) -> tuple[int, int]:
    """An exact 95% interval, which holds for rare kinds too. `unknown` records may be of any."""
    others = sample - found - unknown
    return _lowest(found, sample, population), population - _lowest(others, sample, population)


@lru_cache(maxsize=4096)
def _lowest(found: int, sample: int, population: int) -> int:
    """The smallest total that would yield `found` or more in over 2.5% of samples."""
    if not found:
        return 0
    totals = range(found, population - (sample - found) + 1)
    likely = bisect_left(
        totals, True, key=lambda t: _at_least(found, sample, t, population) > _TAIL
    )
    return totals[likely]


def _at_least(found: int, sample: int, total: int, population: int) -> float:
    """The hypergeometric distribution's upper tail."""
    ways = _log_choose(population, sample)
    return math.fsum(
        math.exp(_log_choose(total, k) + _log_choose(population - total, sample - k) - ways)
        for k in range(found, min(sample, total) + 1)
    )


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
