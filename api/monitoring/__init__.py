"""What an operator's tools are told: health, readiness and metrics."""
