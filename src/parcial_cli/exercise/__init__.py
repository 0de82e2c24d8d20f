"""The frozen, serialisable types that every kind of question becomes."""
