"""Chapters 9 to 11: the machines, the critics and what followed."""
