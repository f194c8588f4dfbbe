"""Chapters 5 to 8: the rule, its guarantee and its limits."""
