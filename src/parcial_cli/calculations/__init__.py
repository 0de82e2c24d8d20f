"""Hand calculations, each declared once, grouped by subject."""
