subdir('records')

store = declare_dependency(
  dependencies: [common, libpng, records],
  link_with: static_library(
    'warren-store',
    files(
      'adventure.c',
      'course.c',
      'maze_file.c',
      'maze_png.c',
      'replay_file.c',
    ),
    c_args: strict_args,
    dependencies: [common, libpng],
  ),
)

# Apart from the rest, as it knows of keys and pads, and warren-cli must not.
settings = declare_dependency(
  dependencies: [platform],
  link_with: static_library(
    'warren-settings',
    files(
      'control_names.c',
      'settings.c',
      'settings_file.c',
      'settings_text.c',
    ),
    c_args: strict_args,
    dependencies: [platform],
  ),
)
