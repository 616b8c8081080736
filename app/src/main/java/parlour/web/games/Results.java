package parlour.web.games;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.app.Catalogs;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.ColumnChoice;
import parlour.games.Evening;
import parlour.games.Folding;
import parlour.games.Likeness;
import parlour.games.Meaning;
import parlour.games.Query;
import parlour.games.SearchResult;
import parlour.games.TypedQuery;
import parlour.text.Printable;

/** One page of the games that a search found, or the one that was picked from them. */
public final class Results {
    private static final int PAGE = 50;
    private static final int TAGS_SHOWN = 10;
    private static final int FACTS_SHOWN = 5;
    private static final int MOST_DETAILS = 40;
    private static final Pattern WORTH_A_GLANCE =
            Pattern.compile("(is)?installed|year(published)?|releasedate|platform|jahr|annee");
    private static final List<Meaning> AT_A_GLANCE =
            List.of(Meaning.PLAYERS, Meaning.BEST, Meaning.MINUTES, Meaning.AGE, Meaning.RATING);

    /**
     * One game as the page shows it.
     *
     * @param tags its first tags or, when it is like another game, those that they share
     * @param facts the columns shown at a glance
     * @param details the rest
     * @param best whether its list says that it is at its best with this many players
     * @param similar the link to games like it, or empty if it has no tags
     */
    public record Item(
            String name,
            List<String> tags,
            List<String> moreTags,
            List<Map.Entry<String, String>> facts,
            List<Map.Entry<String, String>> details,
            boolean best,
            String similar) {}

    private final Catalog catalog;
    private final Address address;
    private final SearchResult answer;
    private final List<Column> glanced;
    private final List<String> cutShort;
    private final int page;
    private final int pick;
    private final int turn;
    private final int[] games;
    private final String exclusions;

    /** A {@code pick} above zero seeds the choice of one game, and {@code turn} counts how many were turned down. */
    Results(Catalog catalog, Address address, Query query, int page, int pick, int turn) {
        this.catalog = catalog;
        this.address = address;
        SearchResult sure = new SearchResult(catalog, query, address.like(), address.sort());
        this.answer = address.unknown() ? sure.unknown() : sure;
        this.turn = Math.max(0, turn);
        this.exclusions = TypedQuery.write(
                new Query(query.terms().stream().filter(Query.Term::excluded).toList()), catalog);
        this.glanced = glanced(new ColumnChoice(catalog).shown(List.of(), query, address.sort()));
        this.cutShort = new ColumnChoice(catalog)
                .shown(List.of(), query.with(Evening.ANY), "").stream()
                        .filter(column -> !query.conditions().isEmpty() && isCutShort(column))
                        .map(Column::name)
                        .toList();
        this.page = Math.max(1, Math.min(page, pages()));
        this.pick = pick;
        this.games = pick > 0 ? answer.pick(new SplittableRandom(pick), this.turn) : answer.first(this.page * PAGE);
    }

    /** The search that was run. */
    public SearchResult answer() {
        return answer;
    }

    /** The columns that the search asked about but could not see the whole of. */
    public List<String> cutShort() {
        return cutShort;
    }

    /** Whether one game was picked by chance. */
    public boolean isPick() {
        return pick > 0 && answer.matches().count() > 0;
    }

    /** The games to show. */
    public List<Item> items() {
        return Arrays.stream(games)
                .skip(isPick() ? 0 : (page - 1L) * PAGE)
                .mapToObj(this::item)
                .toList();
    }

    /** This page's number, from 1. */
    public int page() {
        return page;
    }

    /** How many pages there are. */
    public int pages() {
        return (answer.matches().count() + PAGE - 1) / PAGE;
    }

    /** The link to a page of the same search, if there is such a page. */
    public Optional<String> link(int number) {
        return number < 1 || number > pages()
                ? Optional.empty()
                : Optional.of(address.link("page", number == 1 ? "" : Integer.toString(number)));
    }

    /** The link that picks a game. The seed is in it, so that the pick survives a reload and can be passed on. */
    public String pickLink(int seed) {
        return isPick()
                ? address.link("pick", Integer.toString(pick), "turn", Integer.toString(turn + 1))
                : address.link("pick", Integer.toString(seed));
    }

    /** Whether these are the games that might fit, rather than those that do. */
    public boolean isUnknown() {
        return address.unknown();
    }

    /** The link from the games that fit to those that might, or back. */
    public String otherLink() {
        return address.withUnknown(!address.unknown()).link();
    }

    /** The same search at another path, such as that of its download. */
    public String linkTo(String path) {
        return address.linkTo(path);
    }

    /** Every column that the page shows, for a download. */
    List<Column> columns() {
        return Stream.concat(glanced.stream(), rest().stream()).toList();
    }

    static boolean isWorthAGlance(Column column, Catalog catalog) {
        return WORTH_A_GLANCE.matcher(Folding.letters(column.name())).matches()
                || catalog.senses().stream().anyMatch(sense -> sense.columns().contains(column.name()));
    }

    private boolean isCutShort(Column column) {
        return IntStream.range(0, catalog.size()).anyMatch(game -> Catalogs.isCutShort(column.text(game)));
    }

    private List<Column> glanced(List<Column> used) {
        Stream<Column> facts = AT_A_GLANCE.stream().flatMap(meaning -> catalog.fact(meaning).stream());
        Stream<Column> usual = catalog.columns().stream()
                .filter(column ->
                        WORTH_A_GLANCE.matcher(Folding.letters(column.name())).matches());
        Map<String, Column> byName = new LinkedHashMap<>();
        Stream.concat(used.stream(), Stream.concat(facts, usual).limit(FACTS_SHOWN))
                .forEach(column -> byName.putIfAbsent(column.name(), column));
        return List.copyOf(byName.values());
    }

    /** The list's own columns, less any that would only repeat a glanced one. */
    private List<Column> rest() {
        return catalog.columns().stream()
                .filter(column -> !glanced.contains(column))
                .filter(column -> glanced.stream().noneMatch(fact -> fact.name().equals(column.name()))
                        || catalog.senses().stream()
                                .noneMatch(sense -> sense.columns().contains(column.name())))
                .toList();
    }

    private Item item(int game) {
        List<String> all = catalog.tagsOf(game);
        List<String> first = answer.likeness().map(likeness -> likeness.shared(game)).orElse(all).stream()
                .limit(TAGS_SHOWN)
                .toList();

        return new Item(
                catalog.name(game),
                first,
                all.stream().filter(tag -> !first.contains(tag)).toList(),
                cells(glanced, game),
                cells(rest(), game),
                address.evening().isBest(game, catalog),
                all.isEmpty()
                        ? ""
                        : address.like(Likeness.reference(catalog, game), exclusions)
                                .link());
    }

    private static List<Map.Entry<String, String>> cells(List<Column> columns, int game) {
        return columns.stream()
                .map(column ->
                        Map.entry(column.name(), Printable.shortened(column.text(game), Catalogs.LONGEST_DETAIL + 1)))
                .filter(cell -> !cell.getValue().isEmpty())
                .limit(MOST_DETAILS)
                .toList();
    }
}
