posix = host_machine.system() != 'windows'

records_support = declare_dependency(
  dependencies: [records, cmocka, test_mazes],
  include_directories: test_include,
  link_with: static_library(
    'test-records',
    ['folder.c', 'play.c'] + (posix ? ['disk.c'] : []),
    dependencies: [records, cmocka],
    include_directories: test_include,
  ),
)

# Most Linux systems have no locale with a decimal comma installed, so one is made.
records_environment = environment()
localedef = find_program('localedef', required: false)
if host_machine.system() == 'linux' and localedef.found()
  locales = meson.current_build_dir()
  # It complains of all that the locale leaves out, and writes it none the less.
  run_command(
    [localedef, '-c', '-f', '/dev/null', '-i', files('comma.locale'), locales / 'de_DE'],
    check: false,
  )
  records_environment.set('LOCPATH', locales)
endif

records_tests = {'continue': [], 'files': [], 'pack': [], 'results': []}
if posix
  player = executable('player', 'player.c', dependencies: records_support)
  records_tests += {'faults': [], 'kills': [player]}
endif

foreach name, arguments : records_tests
  test(
    'records_' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: records_support),
    args: arguments,
    env: records_environment,
    suite: 'records',
    timeout: 120,
  )
endforeach

benchmark(
  'records',
  executable('bench_records', 'bench_records.c', dependencies: records_support),
  suite: 'records',
  timeout: 600,
  verbose: true,
)
