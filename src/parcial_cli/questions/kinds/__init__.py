"""One module per kind of question: its YAML schema, its exercise and its checks."""
