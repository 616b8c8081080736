package parlour.web.games;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.Condition;
import parlour.games.Query;
import parlour.games.Query.Term;
import parlour.games.SearchResult;
import parlour.games.Sorting;
import parlour.games.TagCount;
import parlour.games.TypedQuery;
import parlour.text.BadInputException;

/** The controls of the finder's page for one search: every chip is a link to the search that it would make. */
public final class Finder {
    private static final int MOST_TAGS = 1000;
    private static final int MOST_COLUMNS = 200;

    /** Words that lead to another search. */
    public record Link(String text, String href) {}

    /** A part of the search, whose link takes it away. */
    public record Chosen(String text, boolean excluded, String href) {}

    /** A tag to narrow by, with the links that ask for it and that leave it out. */
    public record Chip(String tag, int games, String with, String without) {}

    private final Catalog catalog;
    private final Address address;
    private final Query query;

    Finder(Catalog catalog, Address address) {
        this.catalog = catalog;
        this.address = address;
        this.query = TypedQuery.parse(address.tags(), catalog);
    }

    /** The search, for the form's fields. */
    public Address address() {
        return address;
    }

    /** What the search is made of. */
    public List<Chosen> chosen() {
        List<Chosen> chosen = new ArrayList<>();
        if (!address.like().isBlank()) {
            chosen.add(new Chosen(
                    "like " + address.like(), false, address.withoutLike().link()));
        }
        for (Term term : query.terms()) {
            chosen.add(new Chosen(term.inWords(), term.excluded(), link(query.dropping(term))));
        }
        if (!address.name().isEmpty()) {
            chosen.add(new Chosen(
                    "name has " + address.name(), false, address.withoutName().link()));
        }
        for (String condition : address.where()) {
            chosen.add(new Chosen(
                    inWords(condition), false, address.without(condition).link()));
        }
        if (!address.sort().isBlank()) {
            chosen.add(new Chosen(
                    "by " + Sorting.parse(address.sort()).column(),
                    false,
                    address.withoutSort().link()));
        }
        return chosen;
    }

    /** The tags that would narrow an answer, commonest first. */
    public List<Chip> chips(SearchResult answer) {
        String before = query.terms().isEmpty() ? "" : TypedQuery.write(query, catalog) + ", ";
        return answer.matches().narrowBy().stream()
                .limit(MOST_TAGS)
                .map(tag -> {
                    String written = TypedQuery.writeAfter(query, tag.tag(), catalog);
                    return new Chip(
                            tag.tag(),
                            tag.games(),
                            address.withTags(before + written).link(),
                            address.withTags(before + "-" + written).link());
                })
                .toList();
    }

    /** The tags that the search box completes. */
    public List<String> completions() {
        return catalog.tags().stream().limit(MOST_TAGS).map(TagCount::tag).toList();
    }

    /** The columns to sort by, those that people look at most coming first. */
    public List<String> columns() {
        return catalog.columns().stream()
                .sorted(Comparator.comparing(column -> !Results.isWorthAGlance(column)))
                .limit(MOST_COLUMNS)
                .map(Column::name)
                .toList();
    }

    /** The columns to filter by, after any ranges that they make: Players, for Min Players and Max Players. */
    public List<String> filters() {
        List<String> columns = columns();
        Stream<String> ranges = columns.stream()
                .filter(column -> column.matches("[Mm]in.+") && columns.contains(column.replaceFirst("in", "ax")))
                .map(column -> column.replaceFirst("...(imum)?[ ._]*", ""));
        return Stream.concat(ranges, columns.stream()).distinct().toList();
    }

    /** The search again with an unknown tag put right, if there is a tag to put in its place. */
    public Optional<Link> mended(SearchResult.Hint hint) {
        return hint.nearest().map(nearest -> {
            List<Term> terms = query.terms().stream()
                    .map(term -> new Term(
                            term.tags().stream()
                                    .map(tag -> tag.equals(hint.typed()) ? nearest : tag)
                                    .toList(),
                            term.excluded()))
                    .toList();
            return new Link(nearest, link(new Query(terms)));
        });
    }

    /** The search without the term that leaves it with no games. */
    public Link dropped(SearchResult.Drop drop) {
        return new Link(drop.inWords(), link(query.dropping(drop.term())));
    }

    Query query() {
        return new Query(
                query.terms(),
                address.name(),
                address.where().stream().map(Condition::parse).toList());
    }

    private String link(Query other) {
        return address.withTags(TypedQuery.write(other, catalog)).link();
    }

    private static String inWords(String condition) {
        try {
            return Condition.parse(condition).inWords();
        } catch (BadInputException e) {
            return condition;
        }
    }
}
