# What each system wants to know about the game. tools/package makes the packages.
version_parts = meson.project_version().split('.')
package_facts = {
  'VERSION': meson.project_version(),
  'VERSION_NUMBERS': ','.join(version_parts + ['0']),
}
data_folder = get_option('datadir')
install_data('../LICENSE', install_dir: data_folder / 'doc/warren')

program_resources = {'warren': [], 'warren-cli': []}
game_link_args = []
game_link_depends = []
if host_machine.system() == 'windows'
  # Copied, so that the script names them by a plain path wherever the source is.
  parts = [
    import('fs').copyfile('windows/warren.ico', 'warren.ico'),
    import('fs').copyfile('windows/warren.manifest', 'warren.manifest'),
  ]
  foreach program, title : {'warren': 'Warren', 'warren-cli': 'Warren command line'}
    script = configure_file(
      input: 'windows/warren.rc.in',
      output: program + '.rc',
      configuration: package_facts + {'PROGRAM': program, 'TITLE': title},
    )
    program_resources += {program: import('windows').compile_resources(script, depends: parts)}
  endforeach
elif host_machine.system() == 'darwin'
  configure_file(input: 'macos/Info.plist.in', output: 'Info.plist', configuration: package_facts)
elif in_browser
  game_link_depends = files('web/bridge.js')
  game_link_args = [
    '--js-library=' + meson.current_source_dir() / 'web/bridge.js',
    '-O2',
    '-sENVIRONMENT=web',
    '-sMODULARIZE',
    '-sEXPORT_ES6',
    '-sINVOKE_RUN=0',
    '-sEXPORTED_FUNCTIONS=_main,_free,_web_frame,_web_interrupt,_web_drop,_web_paste',
    '-sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8,callMain',
    # SDL's audio uses these without saying so.
    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
  ]
else
  icons = data_folder / 'icons/hicolor'
  install_data('../assets/icon/warren.svg', install_dir: icons / 'scalable/apps')
  install_data(
    '../assets/icon/warren-64.png',
    install_dir: icons / '64x64/apps',
    rename: 'warren.png',
  )
  install_data('linux/warren.desktop', install_dir: data_folder / 'applications')
  install_data('linux/warren.xml', install_dir: data_folder / 'mime/packages')
  install_data('linux/local.warren.Warren.metainfo.xml', install_dir: data_folder / 'metainfo')
endif
