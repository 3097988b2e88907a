"""Reading a sheet: a file → a grid of cells → blocks under their headers → rows."""
