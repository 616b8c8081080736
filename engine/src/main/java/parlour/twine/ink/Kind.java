package parlour.twine.ink;

/** What sort of value a variable holds or a term gives. */
enum Kind {
    TRUTH,
    NUMBER,
    TEXT,
    LIST
}
