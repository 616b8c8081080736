package parlour.story.program;

/**
 * One item of a LIST.
 *
 * @param rank its place in print among all the story's items, which are ordered by number and then by the name of their list
 */
public record ListItem(int rank, String list, String name, int number) implements Comparable<ListItem> {
    @Override
    public int compareTo(ListItem other) {
        return Integer.compare(rank, other.rank);
    }
}
