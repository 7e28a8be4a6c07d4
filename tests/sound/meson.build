foreach name : ['audio', 'sound_files']
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      c_args: '-DASSETS="@0@/assets/"'.format(import('fs').as_posix(meson.project_source_root())),
      dependencies: [platform, cmocka, maths],
      include_directories: test_include,
    ),
    suite: 'sound',
    timeout: 120,
  )
endforeach

test('scores', find_program('python3'), args: ['-B', files('test_scores.py')], suite: 'sound')
