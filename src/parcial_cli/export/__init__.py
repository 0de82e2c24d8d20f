"""Anki, Moodle and PDF, from finished exercises and sheets."""
