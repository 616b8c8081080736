# title: The Well
INCLUDE bottom.ink
A well.
* [Climb down] -> bottom
