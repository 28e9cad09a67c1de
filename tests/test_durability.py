from evals.durability import inspect, kill_at_random


def test_kills_among_eight_processes_lose_and_corrupt_nothing(tmp_path):
    kill_at_random(tmp_path, kills=12, seed=1)
    held, faults = inspect(tmp_path)
    assert faults == []
    assert held["finished"] + held["resumed"] > 0
