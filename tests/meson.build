cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

# On Windows the tests get the programs' manifest, and with it their arguments in UTF-8.
cmocka = declare_dependency(
  dependencies: cmocka,
  compile_args: '-DSDL_MAIN_HANDLED',
  sources: program_resources['warren-cli'],
)

test_include = include_directories('.')

subdir('bench')
subdir('core')
subdir('files')
subdir('fuzz')
subdir('cli')
subdir('records')
subdir('sound')
subdir('game')
subdir('e2e')
subdir('tools')
