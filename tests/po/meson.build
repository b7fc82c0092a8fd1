test('catalogues', find_program('test-catalogues.py'), suite: 'po', timeout: 120)
