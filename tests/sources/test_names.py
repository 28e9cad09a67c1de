from itertools import permutations

from researcher.sources.names import distinct


def test_a_made_up_name_is_never_a_real_one(store):
    files = {b"one": "a.txt", b"two": "a.txt", b"three": "a.txt", b"real": "a.txt (2)"}
    sources = [store.add_bytes(text, name)[0] for text, name in files.items()]
    for order in permutations(sources):
        named = {source.name: source.text.read_text() for source in distinct(order)}
        assert sorted(named) == ["a.txt", "a.txt (2)", "a.txt (3)", "a.txt (4)"]
        assert named["a.txt (2)"] == "real"
