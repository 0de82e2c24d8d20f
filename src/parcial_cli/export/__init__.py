"""Anki, Moodle and PDF, from finished exercises, sheets and lessons."""
