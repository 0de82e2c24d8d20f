"""Taking a mock exam, and its marks."""
