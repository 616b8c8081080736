@echo off
rem Starts Parlour, on the package's own Java if it has one, or else that of JAVA_HOME or the PATH.
rem PARLOUR_JAVA_OPTS adds options such as -Xmx2g. Put double quotes round a comparison: --where "age>=8".
setlocal DisableDelayedExpansion
set "java=java"
set "remedy=Install one, for example from https://adoptium.net."
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0..\runtime" set "java=%~dp0..\runtime\bin\java.exe"
if exist "%~dp0..\runtime" set "remedy=Extract the whole zip again, into a folder where you may run programs."
"%java%" -version >nul 2>&1
if not "%errorlevel%"=="0" (
  echo Parlour needs Java 17 or newer, but found none that runs. %remedy% 1>&2
  exit /b 1
)

rem Parlour writes UTF-8, so the console is switched to it for as long as Parlour runs.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul
"%java%" -Dfile.encoding=UTF-8 %PARLOUR_JAVA_OPTS% -jar "%~dp0..\lib\parlour.jar" %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul
exit /b %status%
