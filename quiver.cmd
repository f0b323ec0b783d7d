@echo off
rem Runs the quiver command. In a clone it first builds what is stale. QUIVER_OPTS holds options for the JVM.
setlocal EnableExtensions DisableDelayedExpansion
set "QUIVER_HOME=%~dp0."

set "QUIVER_JAVA=java.exe"
for %%j in (java.exe) do if not "%%~$PATH:j"=="" set "QUIVER_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "QUIVER_JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%QUIVER_JAVA%" (
    echo quiver: JDK 17 or newer is needed, and "%QUIVER_JAVA%" was not found. 1>&2
    exit /b 2
)

set "QUIVER_JAR=%QUIVER_HOME%\quiver.jar"
if not exist "%QUIVER_HOME%\pom.xml" goto run
set "QUIVER_JAR=%QUIVER_HOME%\cli\target\quiver.jar"
call :build cli
if errorlevel 1 exit /b 2
if "%~1"=="bench" call :build bench\suites
if "%~1 %~2"=="gate calibrate" call :build bench\subjects
if errorlevel 1 exit /b 2

:run
set QUIVER_ARGS="@%QUIVER_HOME%\profiles\jvm.args"
if "%~1"=="profile" set QUIVER_ARGS=%QUIVER_ARGS% "@%QUIVER_HOME%\profiles\recording.args"
"%QUIVER_JAVA%" %QUIVER_ARGS% %QUIVER_OPTS% "-Dquiver.home=%QUIVER_HOME%" -jar "%QUIVER_JAR%" %*
exit /b %errorlevel%

:build
set "QUIVER_STAMP=%QUIVER_HOME%\%1\target\built"
"%QUIVER_JAVA%" -XX:TieredStopAtLevel=1 "%QUIVER_HOME%\dist\src\IsBuilt.java" "%QUIVER_HOME%" "%QUIVER_STAMP%"
if not errorlevel 1 exit /b 0
for %%m in (mvn.cmd) do set "QUIVER_MAVEN=%%~$PATH:m"
if not defined QUIVER_MAVEN (
    echo quiver: Maven 3.8 or newer is needed to build, and mvn is not on the PATH. 1>&2
    exit /b 2
)
echo Building %1 ... 1>&2
if not exist "%QUIVER_HOME%\%1\target" mkdir "%QUIVER_HOME%\%1\target"
echo started>"%QUIVER_STAMP%.started"
pushd "%QUIVER_HOME%"
call "%QUIVER_MAVEN%" -B -q -Dquick -Dmaven.test.skip -pl %1 -am package >"%QUIVER_STAMP%.log" 2>&1
set QUIVER_STATUS=%errorlevel%
popd
if not "%QUIVER_STATUS%"=="0" (
    type "%QUIVER_STAMP%.log" 1>&2
    echo quiver: The build failed. 1>&2
    exit /b 2
)
move /y "%QUIVER_STAMP%.started" "%QUIVER_STAMP%" >nul
exit /b 0
