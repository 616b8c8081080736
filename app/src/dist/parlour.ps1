# Starts Parlour from PowerShell, with its arguments as typed: .\parlour.ps1 games find --where 'age>=8'
# It is kept out of bin, where it would hide parlour.cmd from everyone whose PowerShell may not run scripts.

$javaHome = Join-Path $PSScriptRoot runtime
if (-not (Test-Path -LiteralPath $javaHome)) { $javaHome = $env:JAVA_HOME }
$java = if ($javaHome) {
    Get-Item -LiteralPath "$javaHome/bin/java.exe", "$javaHome/bin/java" -ErrorAction Ignore | Select-Object -First 1 -ExpandProperty FullName
} else {
    Get-Command java -CommandType Application -ErrorAction Ignore | Select-Object -First 1
}
if (-not $java) {
    [Console]::Error.WriteLine('Parlour needs Java 17 or newer, but found none. Install one, for example from https://adoptium.net.')
    exit 1
}
$options = @('-Dfile.encoding=UTF-8') + @((-split $env:PARLOUR_JAVA_OPTS) -ne '') +
    @('-jar', (Join-Path (Join-Path $PSScriptRoot lib) parlour.jar))

$OutputEncoding = [Text.UTF8Encoding]::new($false)
$usualEncoding = [Console]::OutputEncoding
try {
    # On a command line, PowerShell 5 loses quotes and empty arguments, and Java loses letters outside the code page.
    # PowerShell has read a,b as a list.
    $env:PARLOUR_ARGUMENTS = -join $(foreach ($argument in $args) { [Uri]::EscapeDataString($argument -join ',') + '&' })
    [Console]::OutputEncoding = $OutputEncoding
    if ($MyInvocation.ExpectingInput) { $input | & $java @options } else { & $java @options }
} finally {
    $env:PARLOUR_ARGUMENTS = $null
    [Console]::OutputEncoding = $usualEncoding
}
exit $LASTEXITCODE
