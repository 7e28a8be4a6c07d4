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

records_tests = {
  'adventure': [],
  'continue': [],
  'files': [],
  'pack': [],
  'replays': [],
  'results': [],
  'speedruns': [],
}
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

if posix and sdl_net.found()
  test(
    'livesplit',
    executable('test_livesplit', 'test_livesplit.c', dependencies: [platform, records_support]),
    suite: 'records',
  )
endif

if meson.can_run_host_binaries()
  runner = executable('runner', 'runner.c', dependencies: records_support)
  test(
    'cli_splits',
    find_program('python3'),
    args: ['-B', files('../cli/test_splits.py')],
    env: {'WARREN_CLI': warren_cli.full_path(), 'RUNNER': runner.full_path()},
    depends: [warren_cli, runner],
    suite: ['cli', 'records'],
  )
endif

benchmark(
  'records',
  executable('bench_records', 'bench_records.c', dependencies: records_support),
  suite: 'records',
  timeout: 600,
  verbose: true,
)
