@echo off
rem Starts opdef from the jars in ..\lib. This script has not been tested on Windows.
rem
rem   JAVA_HOME        the JDK to use, 17 or newer (default: the java on the PATH)
rem   OPDEF_JAVA_OPTS  more options for the JVM, such as -Xmx8g
rem   OPDEF_CACHE      where compiled dialects are kept (default: opdef in LOCALAPPDATA)
setlocal EnableExtensions DisableDelayedExpansion

rem A bare "java" would be looked for in the current folder first.
set "opdef_java="
for %%j in (java.exe) do set "opdef_java=%%~$PATH:j"
if defined JAVA_HOME set "opdef_java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%opdef_java%" goto noJava

if not defined OPDEF_CACHE set "OPDEF_CACHE=%LOCALAPPDATA%\opdef"

rem The JVM's own log would go to standard output, into the IR.
set "opdef_options=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -XX:MaxRAMPercentage=75"

rem The dot keeps a backslash at the end of the folder from escaping the quote.
"%opdef_java%" %opdef_options% %OPDEF_JAVA_OPTS% "-Dopdef.cache=%OPDEF_CACHE%\." -cp "%~dp0..\lib\opdef-cli.jar" dev.opdef.cli.Main %*
exit /b %ERRORLEVEL%

:noJava
echo opdef: error: found no Java; install a JDK 17 or newer, or set JAVA_HOME to one 1>&2
exit /b 1
