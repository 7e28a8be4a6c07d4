cli_sources = files(
  'generate.c',
  'main.c',
  'progress.c',
  'simulate.c',
  'solve.c',
  'splits.c',
  'task.c',
  'verify.c',
)
