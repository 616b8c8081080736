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

    private static final int DEEPEST = 100;

    boolean isReached() {
        return depth > 0 || top.kinds() != 0;
    }

    ShapeStack push(Shape shape) {
        ShapeStack rest = depth < DEEPEST ? this : new ShapeStack(everything(), null, 0);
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

    /** The stacks of either, lined up from the top. What only the deeper one has goes into the bottom shape. */
    ShapeStack or(ShapeStack other) {
        if (depth == 0 || other.depth == 0) {
            return new ShapeStack(everything().or(other.everything()), null, 0);
        }
        return pop(1).or(other.pop(1)).push(top.or(other.top));
    }

    private Shape everything() {
        return below == null ? top : below.everything().or(top);
    }
}
