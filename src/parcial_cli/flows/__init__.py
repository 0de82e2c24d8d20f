"""The flow of a drill and of a mock exam; no printing."""
