foreach name : ['input_text', 'maze_text', 'options', 'paths', 'replay_file', 'round_trip', 'text']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      dependencies: [store, cmocka, test_mazes],
      include_directories: test_include,
    ),
    suite: 'files',
    workdir: meson.current_build_dir(),
  )
endforeach

test(
  'levels',
  executable(
    'test_levels',
    'test_levels.c',
    c_args: '-DASSETS_FOLDER="@0@/"'.format(meson.project_source_root() / 'assets'),
    dependencies: [store, cmocka, test_mazes],
    include_directories: test_include,
  ),
  suite: 'files',
  workdir: meson.current_build_dir(),
)
