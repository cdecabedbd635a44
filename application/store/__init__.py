"""Loading aggregates of any type from the event log, and keeping them fresh in memory."""
