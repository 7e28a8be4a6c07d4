cli_sources = files(
  'generate.c',
  'job.c',
  'main.c',
  'progress.c',
  'simulate.c',
  'solve.c',
  'splits.c',
  'verify.c',
)
