#!/bin/sh
# Double-click to start Parlour and open it in the browser. Close the window to stop it.
parlour=$(dirname "$0")/bin/parlour

# A file manager may run this with no window, which would leave no way to stop Parlour or to read its messages.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  command -v gnome-terminal >/dev/null && exec gnome-terminal -- "$0"
  for terminal in x-terminal-emulator konsole xterm; do
    command -v $terminal >/dev/null && exec $terminal -e "$0"
  done
fi
[ -t 0 ] || exec "$parlour" serve --open
"$parlour" serve --open || { echo "Press Enter to close."; read -r _; }
