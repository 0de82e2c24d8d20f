"""Loading, validating and instantiating banks."""
