platform = declare_dependency(
  dependencies: [common, sdl_image],
  link_with: static_library(
    'warren-platform',
    files(
      'actions.c',
      'alert.c',
      'clock.c',
      'input.c',
      'pads.c',
      'window.c',
    ),
    c_args: strict_args,
    dependencies: [common, sdl_image],
  ),
)
