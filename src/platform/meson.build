platform = declare_dependency(
  dependencies: [common, sdl_image, sdl_mixer, sdl_net],
  link_with: static_library(
    'warren-platform',
    files(
      'actions.c',
      'alert.c',
      'audio.c',
      'clock.c',
      'input.c',
      'livesplit.c',
      'pads.c',
      'window.c',
    ),
    c_args: strict_args + (sdl_net.found() ? ['-DWITH_LIVESPLIT'] : []),
    dependencies: [common, sdl_image, sdl_mixer, sdl_net],
  ),
)
