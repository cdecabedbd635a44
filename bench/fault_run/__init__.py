"""The parts of `bench.faults`: the servers and their faults, the clients that persist, and the audit."""
