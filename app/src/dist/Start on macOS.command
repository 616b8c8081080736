#!/bin/sh
# Double-click to start Parlour and open it in the browser. Close the window to stop it.
exec "$(dirname "$0")/bin/parlour" serve --open
