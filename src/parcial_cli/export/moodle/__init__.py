"""The Moodle XML export."""
