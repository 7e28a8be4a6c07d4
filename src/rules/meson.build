rules_sources = files(
  'collision.c',
  'input_log.c',
  'input_text.c',
  'level.c',
  'rabbit.c',
  'run.c',
)
