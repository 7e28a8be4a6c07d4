foreach name : []
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      dependencies: [core, cmocka],
      include_directories: test_include,
    ),
    suite: 'core',
  )
endforeach
