package parlour.games;

/** What a cell measures: one number, a range such as 2-4 players, or the days that a date may mean. */
record Span(double low, double high) {
    static Span of(double value) {
        return new Span(value, value);
    }
}
