"""Where signing keys and imported signatures are kept."""
