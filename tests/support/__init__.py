"""Real databases, server processes and clients, for the tests and the benchmarks."""
