"""The parts of `bench.faults`: the servers that suffer, the clients that persist, and the audit."""
