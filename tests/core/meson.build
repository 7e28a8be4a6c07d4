test_mazes = declare_dependency(
  link_with: static_library(
    'test-mazes',
    '../support/mazes.c',
    dependencies: [core, cmocka],
    include_directories: test_include,
  ),
)

foreach name : [
  'bot',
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
