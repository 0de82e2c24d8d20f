"""Moving a history between machines."""
