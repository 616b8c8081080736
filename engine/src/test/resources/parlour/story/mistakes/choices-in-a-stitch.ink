-> rules
=== rules ===
1. No running
2. No [[shouting]] // warning: a link in Twine
-> hall
= hall
+ [Go in] -> END
