"""From text to a grid of cells: separated, typed as on a slide, or printed by a program."""
