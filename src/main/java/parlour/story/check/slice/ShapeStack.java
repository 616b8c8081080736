package parlour.story.check.slice;

import org.jspecify.annotations.Nullable;

/**
 * What the stack might hold. The bottom shape stands for everything from there down, so that the stack of a recursion
 * has a finite description.
 */
record ShapeStack(Shape top, @Nullable ShapeStack below, int depth) {
    /** The stack at a node that play has not been seen to reach. */
    static final ShapeStack UNREACHED = new ShapeStack(Shape.NONE, null, 0);

    static final ShapeStack EMPTY = new ShapeStack(Shape.any(Shape.MISSING), null, 0);

    private static final int DEEPEST = 24;

    ShapeStack push(Shape shape) {
        ShapeStack rest = depth < DEEPEST ? this : shortened();
        return new ShapeStack(shape, rest, rest.depth + 1);
    }

    ShapeStack pop(int count) {
        return count == 0 || below == null ? this : below.pop(count - 1);
    }

    /** The shape that lies beneath so many others. */
    Shape peek(int beneath) {
        return pop(beneath).top;
    }

    boolean covers(ShapeStack other) {
        return top.covers(other.top) && (depth + other.depth == 0 || pop(1).covers(other.pop(1)));
    }

    /** The stacks of either, lined up from the top. */
    ShapeStack or(ShapeStack other) {
        Shape both = top.or(other.top);
        return depth + other.depth == 0
                ? new ShapeStack(both, null, 0)
                : pop(1).or(other.pop(1)).push(both);
    }

    private ShapeStack shortened() {
        return depth == 1
                ? new ShapeStack(top.or(peek(1)), null, 0)
                : pop(1).shortened().push(top);
    }
}
