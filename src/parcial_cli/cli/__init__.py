"""Typer commands, a thin file each."""
