"""The built-in question bank: YAML data only."""
