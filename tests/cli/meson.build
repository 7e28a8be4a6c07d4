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
