if meson.can_run_host_binaries()
  foreach name : ['launch', 'playing', 'speedrun', 'window']
    test(
      'e2e_' + name,
      find_program('python3'),
      args: ['-B', files('test_' + name + '.py')],
      env: {
        'WARREN': warren.full_path(),
        'WARREN_CLI': warren_cli.full_path(),
        'BINDIR': get_option('prefix') / get_option('bindir'),
        'DATADIR': get_option('prefix') / get_option('datadir'),
      },
      depends: [warren, warren_cli],
      suite: 'e2e',
      timeout: 300,
    )
  endforeach
endif
