package parlour.web.games;

import java.util.ArrayList;
import java.util.List;
import parlour.games.Evening;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;
import parlour.web.Links;
import parlour.web.Visit;

/**
 * A search as its URL spells it, so that it can be bookmarked and passed on.
 *
 * @param tags the line in the search box
 * @param where conditions as they are typed
 * @param unknown whether it asks for the games that might fit, in place of those that do
 */
public record Address(
        String tags, String name, List<String> where, String sort, String like, Evening evening, boolean unknown) {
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
                visit.query("like"),
                new Evening(number(visit, "players"), number(visit, "minutes"), number(visit, "age")),
                !visit.query("unknown").isEmpty());
    }

    private static int number(Visit visit, String name) {
        String typed = visit.query(name).strip();
        if (!typed.matches("\\d{0,6}")) {
            throw new BadInputException("Give the " + name + " as a whole number.");
        }
        return typed.isEmpty() ? 0 : Integer.parseInt(typed);
    }

    /** A number as a box or a link has it: nothing, if it was not asked. */
    public static String written(int number) {
        return number == 0 ? "" : Integer.toString(number);
    }

    /** The search for games like one. It keeps what rules games out: the evening, the conditions and these tags. */
    Address like(String game, String exclusions) {
        return new Address(exclusions, "", where, "", game, evening, unknown);
    }

    Address with(Evening other) {
        return new Address(tags, name, where, sort, like, other, false);
    }

    Address withUnknown(boolean unsure) {
        return new Address(tags, name, where, sort, like, evening, unsure);
    }

    Address withTags(String line) {
        return new Address(line, name, where, sort, like, evening, unknown);
    }

    Address withoutName() {
        return new Address(tags, "", where, sort, like, evening, unknown);
    }

    Address withoutSort() {
        return new Address(tags, name, where, "", like, evening, unknown);
    }

    Address withoutLike() {
        return new Address(tags, name, where, sort, "", evening, unknown);
    }

    Address without(String condition) {
        return new Address(
                tags,
                name,
                where.stream().filter(each -> !each.equals(condition)).toList(),
                sort,
                like,
                evening,
                false);
    }

    /** The URL, with any further names and values. */
    String link(String... more) {
        return linkTo("/games", more);
    }

    /** The same search at another path. */
    String linkTo(String path, String... more) {
        List<String> pairs = new ArrayList<>(List.of(
                "players",
                written(evening.players()),
                "minutes",
                written(evening.minutes()),
                "age",
                written(evening.age())));
        pairs.addAll(List.of("q", tags, "name", name, "like", like, "sort", sort, "unknown", unknown ? "yes" : ""));
        where.forEach(condition -> pairs.addAll(List.of("where", condition)));
        pairs.addAll(List.of(more));
        return Links.of(path, pairs.toArray(String[]::new));
    }
}
