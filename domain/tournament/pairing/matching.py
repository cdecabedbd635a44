"""The cheapest way to pair everyone off."""

from collections.abc import Sequence


def cheapest_matching(nodes: int, costs: Sequence[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """`costs` gives each pair of nodes that may be matched, and its cost. As many are matched as can be."""
    import rustworkx  # It brings numpy, which only a process that pairs should have to hold.

    dearest = max(cost for *_, cost in costs)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from([(one, other, dearest - cost + 1) for one, other, cost in costs])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matched)
