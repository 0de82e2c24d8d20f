"""Reading and writing numbers, lists and expressions."""
