# All but main(), so that tests can drive the whole game.
app = declare_dependency(
  dependencies: [scenes],
  link_with: static_library(
    'warren-app',
    files(
      'app.c',
      'launch.c',
      'pacer.c',
      'screenshot.c',
    ),
    c_args: strict_args,
    dependencies: [scenes],
  ),
)
