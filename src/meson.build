# One library a floor, bottom first. docs/architecture.md says what may include what.
core_include = include_directories('../include')
source_include = include_directories('.')

subdir('maze')
subdir('rules')
core = declare_dependency(
  include_directories: core_include,
  link_with: static_library(
    'warren-core',
    maze_sources + rules_sources,
    c_args: strict_args,
    gnu_symbol_visibility: 'hidden', # lets the compiler inline functions that others call too
    include_directories: core_include,
  ),
)

subdir('common')
subdir('platform')
subdir('store')
subdir('view')
subdir('scenes')
subdir('app')
subdir('cli')
