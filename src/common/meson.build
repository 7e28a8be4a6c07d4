# The way from the installed programs to the installed assets, relative so that both can move.
climb_from = get_option('bindir')
assets_folder = get_option('datadir') / 'warren'
if import('fs').is_absolute(climb_from) or import('fs').is_absolute(assets_folder)
  climb_from = get_option('prefix') / climb_from
  assets_folder = get_option('prefix') / assets_folder
endif
climb = ''
foreach part : climb_from.split('/')
  climb += part in ['', '.'] ? '' : '../'
endforeach

build_config = configuration_data()
build_config.set_quoted('WARREN_VERSION', meson.project_version())
build_config.set_quoted('INSTALLED_ASSETS', climb + assets_folder.strip('/'))
build_config.set_quoted('BUILD_ASSETS_NOTE', assets_note)
configure_file(output: 'build_config.h', configuration: build_config)

common = declare_dependency(
  dependencies: [core, sdl],
  include_directories: source_include,
  link_with: static_library(
    'warren-common',
    files(
      'assets.c',
      'file_read.c',
      'file_write.c',
      'ini_line.c',
      'job.c',
      'language.c',
      'option_table.c',
      'option_values.c',
      'options.c',
      'paths.c',
      'seed.c',
      host_machine.system() == 'windows' ? 'system_windows.c' : 'system_posix.c',
      'usage.c',
    ),
    c_args: strict_args,
    dependencies: [core, sdl, inih],
    include_directories: source_include,
  ),
)
