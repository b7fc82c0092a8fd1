subdir('cli')
subdir('core')
subdir('ui')
