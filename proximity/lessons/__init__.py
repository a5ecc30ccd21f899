"""What the lessons hold and compute. The pages only lay it out."""
