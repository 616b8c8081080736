package parlour.web.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.Condition;
import parlour.games.Evening;
import parlour.games.Meaning;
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
        this.query = TypedQuery.parse(address.tags(), catalog);
        // Players and minutes that were typed in the line move up into their boxes.
        this.address = query.evening().isAsked()
                ? address.with(query.evening().or(address.evening())).withTags(TypedQuery.write(query, catalog))
                : address;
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
                    "like " + address.like().replaceFirst(" #\\d+$", ""),
                    false,
                    address.withoutLike().link()));
        }
        for (Evening part : address.evening().parts()) {
            chosen.add(new Chosen(
                    part.inWords(),
                    false,
                    address.with(address.evening().without(part)).link()));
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

    /** Whether there are any tags to search by. */
    public boolean hasTags() {
        return catalog.hasTags();
    }

    /** The order that puts the games by name. */
    public String byName() {
        return Sorting.byName(catalog);
    }

    /** The tags that the search box completes. */
    public List<String> completions() {
        return catalog.tags().stream().limit(MOST_TAGS).map(TagCount::tag).toList();
    }

    /** The columns to sort by, those that people look at most coming first. */
    public List<String> columns() {
        return catalog.columns().stream()
                .sorted(Comparator.comparing(column -> !Results.isWorthAGlance(column, catalog)))
                .limit(MOST_COLUMNS)
                .map(Column::name)
                .toList();
    }

    /** The columns to filter by, after the meanings that no column is named for: Players, for Min and Max Players. */
    public List<String> filters() {
        List<String> columns = columns();
        Stream<String> meanings = Arrays.stream(Meaning.values())
                .flatMap(meaning -> catalog.fact(meaning).stream())
                .map(Column::name)
                .filter(name -> columns.stream().noneMatch(name::equalsIgnoreCase));
        return Stream.concat(meanings, columns.stream()).toList();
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
        return new Link(
                drop.inWords(),
                address.with(drop.rest().evening())
                        .withTags(TypedQuery.write(drop.rest(), catalog))
                        .link());
    }

    Query query() {
        return new Query(
                query.terms(),
                address.name(),
                address.where().stream().map(Condition::parse).toList(),
                address.evening());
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
