"""Benchmarks and long soaks, too slow or too noisy for the test suite."""
