"""From YAML files to typed questions."""
