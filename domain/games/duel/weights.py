WEIGHTS: dict[str, tuple[float, float]] = {}
