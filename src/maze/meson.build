maze_sources = files(
  'error.c',
  'maze.c',
)
