with_locales = find_program('with-locales')

test('catalogues', find_program('test-catalogues.py'), suite: 'po', timeout: 120)

foreach name, parts : {'programs': support_dep, 'editor': driver_dep, 'game': game_test_dep}
  test('language-' + name, with_locales,
    args: [with_display.full_path(), executable('test-' + name, 'test-@0@.c'.format(name), dependencies: parts)],
    env: test_env,
    depends: [catalogues, campaigns, game_data, programs['dragonkeep'], programs['dragonkeep-cli'], programs['dragonkeep-editor']],
    suite: 'po',
    timeout: 900,
  )
endforeach
