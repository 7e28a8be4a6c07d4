rules_sources = files(
  'bot.c',
  'category.c',
  'collision.c',
  'input_log.c',
  'input_text.c',
  'level.c',
  'playback.c',
  'rabbit.c',
  'route_cost.c',
  'run.c',
)
