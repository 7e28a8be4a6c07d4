maze_sources = files(
  'code.c',
  'digger.c',
  'error.c',
  'generate.c',
  'maze.c',
  'route.c',
  'sink.c',
  'text.c',
)
