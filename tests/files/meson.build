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
