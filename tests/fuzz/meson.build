fuzz_needs = declare_dependency(
  dependencies: [store, settings, cmocka, test_mazes],
  include_directories: test_include,
)
fuzz_targets = static_library(
  'fuzz-targets',
  ['entry.c', 'fuzz.c', 'mazes.c', 'recipes.c', 'runs.c', 'texts.c'],
  dependencies: fuzz_needs,
)

test(
  'fuzz_seeds',
  executable('test_fuzz', 'test_fuzz.c', dependencies: fuzz_needs, link_with: fuzz_targets),
  args: meson.project_source_root(),
  suite: 'files',
  workdir: meson.current_build_dir(),
)

# Only in the build that tools/fuzz configures.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzzer',
    dependencies: fuzz_needs,
    link_args: '-fsanitize=fuzzer',
    link_whole: fuzz_targets,
  )
endif
