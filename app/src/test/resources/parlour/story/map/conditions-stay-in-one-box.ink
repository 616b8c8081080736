// map: Start: It leads to hall
// map: hall: “Stay” leads to hall
// map: hall: “Go” leads to The end
VAR lit = true
-> hall
== hall
{lit: Bright|Dark} and {&warm|cold}.
+ [Stay] -> hall
+ [Go] -> END
