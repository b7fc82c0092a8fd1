net_deps = [play_dep, dependency('libsodium')]
net_dep = declare_dependency(
  dependencies: net_deps,
  link_with: static_library('dk-net', dependencies: net_deps, sources: files(
    'cipher.c',
    'door.c',
    'entries.c',
    'follower.c',
    'guest.c',
    'host.c',
    'invitation.c',
    'message.c',
    'prediction.c',
    'referee.c',
  )),
)

# The only code with sockets.
socket_deps = [net_dep, dependency('libenet')]
socket_dep = declare_dependency(
  dependencies: socket_deps,
  link_with: static_library('dk-socket', 'socket.c', '../base/system/addresses.c', dependencies: socket_deps),
)
