rules_sources = files(
  'bot.c',
  'collision.c',
  'input_log.c',
  'input_text.c',
  'level.c',
  'rabbit.c',
  'run.c',
)
