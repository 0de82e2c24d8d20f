"""Small real experiments and the figure questions drawn from them."""
