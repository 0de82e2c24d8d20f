"""Hand calculations, each declared once."""
