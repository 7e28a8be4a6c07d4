subdir('records')

store = declare_dependency(
  dependencies: [common, libpng, records],
  link_with: static_library(
    'warren-store',
    files(
      'course.c',
      'maze_file.c',
      'maze_png.c',
    ),
    c_args: strict_args,
    dependencies: [common, libpng],
  ),
)
