rules_sources = files(
  'collision.c',
  'input_log.c',
  'level.c',
  'rabbit.c',
  'run.c',
)
