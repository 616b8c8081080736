package parlour.web.games;

import java.util.ArrayList;
import java.util.List;
import parlour.text.TooLargeException;
import parlour.web.Links;
import parlour.web.Visit;

/**
 * A search as its URL spells it, so that it can be bookmarked and passed on.
 *
 * @param tags the line in the search box
 * @param where conditions as they are typed
 */
public record Address(String tags, String name, List<String> where, String sort, String like) {
    private static final int MOST_CONDITIONS = 20;

    /** Reads a request's query, with the condition that its form may have added. */
    static Address of(Visit visit) {
        List<String> where = new ArrayList<>(visit.queries("where"));
        if (!visit.query("column").isBlank() && !visit.query("value").isBlank()) {
            // The signs that end a column's name in a condition make no difference to which column it is.
            where.add(visit.query("column").replaceAll("[<>=!~]", " ") + visit.query("is") + visit.query("value"));
        }
        where.removeIf(String::isBlank);
        if (where.size() > MOST_CONDITIONS) {
            throw new TooLargeException("That search has more than the limit of " + MOST_CONDITIONS + " conditions.");
        }
        return new Address(
                visit.query("q"),
                visit.query("name").strip(),
                where.stream().distinct().toList(),
                visit.query("sort"),
                visit.query("like"));
    }

    /** The search for games like one, and nothing else. */
    static Address like(String game) {
        return new Address("", "", List.of(), "", game);
    }

    Address withTags(String line) {
        return new Address(line, name, where, sort, like);
    }

    Address withoutName() {
        return new Address(tags, "", where, sort, like);
    }

    Address withoutSort() {
        return new Address(tags, name, where, "", like);
    }

    Address withoutLike() {
        return new Address(tags, name, where, sort, "");
    }

    Address without(String condition) {
        return new Address(
                tags,
                name,
                where.stream().filter(each -> !each.equals(condition)).toList(),
                sort,
                like);
    }

    /** The URL, with any further names and values. */
    String link(String... more) {
        List<String> pairs = new ArrayList<>(List.of("q", tags, "name", name, "like", like, "sort", sort));
        where.forEach(condition -> pairs.addAll(List.of("where", condition)));
        pairs.addAll(List.of(more));
        return Links.of("/games", pairs.toArray(String[]::new));
    }
}
