platform = declare_dependency(
  dependencies: [common, libpng, sdl_mixer, sdl_net],
  link_with: static_library(
    'warren-platform',
    files(
      'actions.c',
      'alert.c',
      'audio.c',
      'clock.c',
      in_browser ? 'host_web.c' : 'host_desktop.c',
      'image.c',
      'input.c',
      'livesplit.c',
      'pads.c',
      'touch.c',
      'window.c',
    ),
    c_args: strict_args + (sdl_net.found() ? ['-DWITH_LIVESPLIT'] : []),
    dependencies: [common, libpng, sdl_mixer, sdl_net],
  ),
)

# Nothing links this. It tells the lint and editors how to read the browser's side.
static_library(
  'warren-web-host',
  'host_web.c',
  c_args: strict_args,
  dependencies: common,
  build_by_default: false,
)
