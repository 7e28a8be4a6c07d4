test_mazes = declare_dependency(
  link_with: static_library(
    'test-mazes',
    '../support/mazes.c',
    '../support/runs.c',
    dependencies: [core, cmocka],
    include_directories: test_include,
  ),
)

foreach name : [
  'bot',
  'category',
  'code',
  'furnish',
  'generate',
  'item_model',
  'items',
  'maze',
  'playback',
  'rabbit',
  'replay',
  'replay_faults',
  'route',
  'run',
]
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      dependencies: [core, cmocka, test_mazes],
      include_directories: test_include,
    ),
    suite: 'core',
  )
endforeach

test(
  'catalogue',
  executable(
    'test_catalogue',
    'test_catalogue.c',
    dependencies: [core, cmocka, test_mazes],
    include_directories: test_include,
  ),
  args: files('catalogue.txt'),
  suite: 'core',
)

test(
  'golden',
  executable(
    'test_golden',
    'test_golden.c',
    dependencies: [core, cmocka, test_mazes],
    include_directories: test_include,
  ),
  args: meson.current_source_dir() / 'replays',
  suite: 'core',
)
