cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

test_include = include_directories('.')

subdir('bench')
subdir('core')
subdir('files')
subdir('cli')
subdir('records')
subdir('game')
subdir('e2e')
subdir('tools')
