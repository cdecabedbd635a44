"""Choosing few fixtures that hold much, and writing them so that no kept file is ever replaced."""

import gzip


def cover(candidates, covered, worth):
    """Greedy set cover. A candidate has `holds` and a `cost`; `worth` weighs a set of things newly held."""
    covered = set(covered)
    while candidates:
        best = max(candidates, key=lambda each: worth(each.holds - covered) / each.cost)
        if not worth(best.holds - covered):
            return
        covered |= best.holds
        yield best


def without_the_needless(chosen, covered):
    """A greedy choice is often outdone by later ones. Drop those that add nothing, the dearest first."""
    kept = list(chosen)
    for each in sorted(kept, key=lambda each: -each.cost):
        others = [other for other in kept if other is not each]
        if not each.holds.difference(covered, *(other.holds for other in others)):
            kept = others
    return kept


def keep(path, text):
    if path.exists():
        return
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(gzip.compress(text.encode(), mtime=0))
    print(f"{path.parent.name}/{path.name}: {path.stat().st_size} bytes")
