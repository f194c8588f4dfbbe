"""Chapters 1 to 4: one unit, before it learns."""
