package parlour.story.syntax;

import java.util.IdentityHashMap;
import java.util.Objects;

/**
 * Exactly where the parts of a script were written. They are kept beside the tree, so that two expressions that say
 * the same are equal wherever they stand.
 */
public final class SpanTable {
    private final IdentityHashMap<Object, SourceSpan> spans = new IdentityHashMap<>();

    /**
     * The span of a part:
     *
     * <ul>
     *   <li>of a flow, divert, assignment, variable, or a name, a name in brackets or a target in an expression, the name in it;
     *   <li>of a choice, from its first bullet to the end of its line;
     *   <li>of the mark that begins a tag, the whole tag from its {@code #}.
     * </ul>
     */
    public SourceSpan of(Object part) {
        return Objects.requireNonNull(spans.get(part));
    }

    void put(Object part, SourceSpan span) {
        spans.put(part, span);
    }
}
