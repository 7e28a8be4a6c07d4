# The game looks for this note beside the program that it runs in.
configure_file(
  input: '../../src/common/assets-folder.txt.in',
  output: assets_note,
  configuration: {'SOURCE': meson.project_source_root()},
)

game_support = declare_dependency(
  dependencies: [app, records_support],
  link_with: static_library(
    'test-game',
    ['devices.c', 'harness.c', 'player.c', 'sights.c'],
    dependencies: [app, records_support],
  ),
)

game_tests = [
  'adventure',
  'anim',
  'bindings',
  'camera',
  'classic',
  'drawing',
  'free_play',
  'ghost',
  'help',
  'keys',
  'language',
  'mashing',
  'pads',
  'saves',
  'seasons',
  'settings',
  'settings_file',
  'sound',
  'speedrun',
  'splits',
  'time',
  'touch',
  'tour',
  'viewer',
]
# Its server is written with POSIX sockets.
if host_machine.system() != 'windows' and sdl_net.found()
  game_tests += 'link'
endif

foreach name : game_tests
  test(
    'game_' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: game_support),
    suite: 'game',
    timeout: 300,
  )
endforeach

executable('photographer', 'photographer.c', dependencies: game_support, build_by_default: false)

# It asks the GNU C library how much of the heap is in use.
if compiler.has_function('mallinfo2', prefix: '#include <malloc.h>')
  test(
    'game_soak',
    executable('test_soak', 'test_soak.c', dependencies: game_support),
    suite: 'game',
    timeout: 300,
  )
endif

# It reads a thread's processor time in the way of POSIX.
if host_machine.system() != 'windows'
  benchmark(
    'game',
    executable(
      'bench_game',
      'bench_game.c',
      c_args: '-D_DEFAULT_SOURCE',
      dependencies: game_support,
    ),
    suite: 'game',
    timeout: 1200,
    verbose: true,
  )
endif
