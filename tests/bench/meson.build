# Always at the same optimisation, so that a yardstick is the same work in every build.
yardstick = static_library(
  'yardstick',
  'yardstick.c',
  c_args: strict_args,
  override_options: ['optimization=2'],
)
bench = declare_dependency(
  dependencies: store,
  link_with: [yardstick, static_library('samples', 'samples.c', dependencies: store)],
)

bench_engine = executable('bench_engine', 'bench_engine.c', dependencies: bench)
benchmarks = {'engine': [bench_engine, []]}

# It reads a child's peak memory in the way and the unit of Linux.
if host_machine.system() == 'linux'
  bench_cli = executable(
    'bench_cli',
    'bench_cli.c',
    c_args: '-D_DEFAULT_SOURCE',
    dependencies: bench,
  )
  benchmarks += {'cli': [bench_cli, [warren_cli]]}
endif

foreach size : ['32x32', '1000x1000', '4000x4000']
  foreach name, command : benchmarks
    benchmark(
      name + '-' + size,
      command[0],
      args: command[1] + [size],
      suite: 'engine',
      timeout: 600,
      workdir: meson.current_build_dir(),
    )
  endforeach
endforeach

benchmark(
  'speedrun',
  executable('bench_speedrun', 'bench_speedrun.c', dependencies: bench),
  suite: 'speedrun',
  timeout: 600,
  workdir: meson.current_build_dir(),
)
