@echo off
rem Double-click to start Parlour and open it in the browser. Close this window to stop it.
title Parlour
rem Windows shows a zip as if it were a folder, and then runs this file without the others.
if not exist "%~dp0lib\parlour.jar" (
  echo Parlour has not been unpacked yet. Right-click the zip, choose Extract All, and start it from the new folder.
  pause
  exit /b 1
)
call "%~dp0bin\parlour.cmd" serve --open
if errorlevel 1 pause
