package parlour.story.bytecode;

/** The element of a container at an index or, if the index is -1, the container itself. */
public record Place(Container container, int index) {
    /** A container itself. */
    public static Place of(Container container) {
        return new Place(container, -1);
    }

    /** The path from the root, such as {@code knot.0.c-1}. */
    public String path() {
        String path = container.path();
        return index < 0 ? path : path + (path.isEmpty() ? "" : ".") + index;
    }
}
