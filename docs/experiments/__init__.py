"""What the pages compute and draw, with a folder for each part of the course."""
