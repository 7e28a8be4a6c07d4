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

if in_browser
  # Only the core's tests, which Node runs. tests/web has those of the page.
  cmocka = declare_dependency(dependencies: cmocka, link_args: ['-sNODERAWFS', '-sEXIT_RUNTIME'])
  subdir('core')
  subdir_done()
endif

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
