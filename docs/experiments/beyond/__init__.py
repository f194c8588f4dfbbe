"""Chapters 12 to 17: beyond the plain perceptron."""
