cli_tests = ['commands', 'pictures', 'reading', 'replays', 'usage', 'worksheet']
if host_machine.system() != 'windows'
  cli_tests += 'posix'
endif

if meson.can_run_host_binaries()
  foreach name : cli_tests
    test(
      'cli_' + name,
      find_program('python3'),
      args: ['-B', files('test_' + name + '.py')],
      env: {'WARREN_CLI': warren_cli.full_path(), 'WRITE_MAN_PAGES': write_man_pages.full_path()},
      depends: [warren_cli, write_man_pages],
      suite: 'cli',
    )
  endforeach
endif

# Only Linux holds a program to a limit on its memory.
if host_machine.system() == 'linux' and meson.can_run_host_binaries()
  test(
    'cli_limits',
    find_program('python3'),
    args: ['-B', files('test_limits.py')],
    env: {
      'WARREN': warren.full_path(),
      'WARREN_CLI': warren_cli.full_path(),
      'SANITIZERS': get_option('b_sanitize'),
    },
    depends: [warren, warren_cli],
    suite: 'cli',
    timeout: 120,
  )
endif
