sqlite = dependency('sqlite3', version: '>= 3.24', include_type: 'system')

records = declare_dependency(
  dependencies: [common, sqlite],
  link_with: static_library(
    'warren-records',
    files(
      '../splits.c',
      'bests.c',
      'db.c',
      'db_boards.c',
      'db_ranks.c',
      'db_read.c',
      'db_runs.c',
      'keeper.c',
      'keeper_answers.c',
      'pack.c',
      'questions.c',
      'records.c',
      'seat.c',
      'sql.c',
      'stored_run.c',
      'thread.c',
    ),
    c_args: strict_args,
    dependencies: [common, sqlite],
  ),
)
