project(
  'warren',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

compiler = meson.get_compiler('c')
in_browser = host_machine.system() == 'emscripten'

# Tests are held to the default warnings only.
strict_args = compiler.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wwrite-strings',
  '-Wcast-qual',
  '-Wformat=2',
  '-Wundef',
  '-Wvla',
  # Newer clang's -Wconversion objects to arithmetic with constants that an enum names.
  '-Wno-enum-enum-conversion',
  '-Wno-enum-float-conversion',
)

# SDL.h would bring in the AVX functions, which triples the time that a typical file takes.
add_project_arguments('-DSDL_DISABLE_IMMINTRIN_H', language: 'c')
if host_machine.system() == 'darwin'
  # Otherwise a file that asks for POSIX loses the rest of Apple's C library.
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif

sdl = dependency('sdl2', version: '>= 2.26', include_type: 'system')
sdl_ttf = dependency('SDL2_ttf', version: '>= 2.20', include_type: 'system')
sdl_mixer = dependency('SDL2_mixer', version: '>= 2.6', include_type: 'system')
sdl_net = dependency('SDL2_net', required: get_option('livesplit'), include_type: 'system')
inih = dependency('inih', include_type: 'system')
maths = compiler.find_library('m', required: false)
libpng = dependency('libpng', version: '>= 1.6', include_type: 'system')

# Tells programs that run from the build folder where the assets are. It is never installed.
assets_note = 'assets-folder.txt'
configure_file(
  input: 'src/common/assets-folder.txt.in',
  output: assets_note,
  configuration: {'SOURCE': meson.project_source_root()},
)

subdir('packaging')
subdir('src')

warren = executable(
  'warren',
  'src/app/main.c',
  program_resources['warren'],
  c_args: strict_args,
  dependencies: app,
  link_args: game_link_args,
  link_depends: game_link_depends,
  win_subsystem: 'windows',
  install: true,
)
install_subdir(
  'assets',
  install_dir: get_option('datadir') / 'warren',
  strip_directory: true,
  exclude_files: ['sprites/colours.def', 'sprites/sprites.def'],
)

warren_cli = executable(
  'warren-cli',
  cli_sources,
  program_resources['warren-cli'],
  c_args: strict_args,
  dependencies: store,
  install: true,
)
install_man('docs/man/warren.6', 'docs/man/warren-cli.6')
subdir('tools/man')

subdir('tests')
