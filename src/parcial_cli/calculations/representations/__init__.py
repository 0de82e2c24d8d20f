"""Calculations on principal components and embeddings."""
