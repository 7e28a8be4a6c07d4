if meson.can_run_host_binaries()
  write_man_pages = executable(
    'write-man-pages',
    'write_man_pages.c',
    c_args: strict_args,
    dependencies: common,
    build_by_default: false,
  )
  run_target('man-pages', command: [write_man_pages, meson.project_source_root() / 'docs/man'])
endif
