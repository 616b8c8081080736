// complete
- (top) {~a|b|c|d|e|f} {~a|b|c|d|e|f} {~a|b|c|d|e|f} {~a|b|c|d|e|f} {&a|b|c|d|e|f|g} {&a|b|c|d|e}
{shuffle:
- One.
- Two.
- Three.
}
+ [Again] -> top
+ [Stop] -> END // => ending 1
