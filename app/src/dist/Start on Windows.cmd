@echo off
rem Double-click to start Parlour and open it in the browser. Close this window to stop it.
title Parlour
call "%~dp0bin\parlour.cmd" serve --open
if errorlevel 1 pause
