@echo off
rem Starts Parlour. JAVA_HOME chooses a Java, and PARLOUR_JAVA_OPTS adds options such as -Xmx2g.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo Parlour needs Java 17 or newer, but none was found. Install one, for example from https://adoptium.net. 1>&2
  exit /b 1
)

rem Parlour writes UTF-8, so the console is switched to it for as long as Parlour runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "page=%%p"
chcp 65001 <nul >nul
"%java%" -Dfile.encoding=UTF-8 %PARLOUR_JAVA_OPTS% -jar "%~dp0..\lib\parlour.jar" %*
set "status=%errorlevel%"
chcp %page% <nul >nul
exit /b %status%
