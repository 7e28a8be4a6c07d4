# The stand-in programs are shell scripts, which Windows cannot start.
script_tests = host_machine.system() == 'windows' ? [] : ['setup_scripts', 'steps']

foreach name : ['check_includes'] + script_tests
  test(name, find_program('python3'), args: files('test_' + name + '.py'), suite: 'tools')
endforeach
