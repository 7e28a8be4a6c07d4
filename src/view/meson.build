# The art tools write the list of sprites beside the sheets.
sprite_list = declare_dependency(include_directories: include_directories('../../assets'))

view = declare_dependency(
  dependencies: [platform, sprite_list, sdl_ttf, maths],
  link_with: static_library(
    'warren-view',
    files(
      'actor.c',
      'anim.c',
      'atlas.c',
      'backdrop.c',
      'board.c',
      'camera.c',
      'canvas.c',
      'doorway.c',
      'hud.c',
      'label.c',
      'map.c',
      'meadow.c',
      'menu.c',
      'menu_draw.c',
      'notices.c',
      'page.c',
      'particles.c',
      'plot.c',
      'prompt.c',
      'scenery.c',
      'splits.c',
      'stage.c',
      'table.c',
      'trail.c',
      'view.c',
      'words.c',
    ),
    c_args: strict_args,
    dependencies: [platform, sprite_list, sdl_ttf, maths],
  ),
)
