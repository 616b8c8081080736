VAR n = 5
{6 * n / 6} // warning: To multiply first
{(6 * n) / 6} {6 * (n / 6)} {6 * n / 6.0} {6 / n * 6}
{2 * n % 3} // warning: works out the "%"
One <> # loud // warning: glue the later lines
two
Three <> four # fine
