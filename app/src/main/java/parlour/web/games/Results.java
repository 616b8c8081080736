package parlour.web.games;

import java.util.Arrays;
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
import parlour.games.Folding;
import parlour.games.Query;
import parlour.games.SearchResult;

/** One page of the games that a search found, or the one that was picked from them. */
public final class Results {
    private static final int PAGE = 50;
    private static final int TAGS_SHOWN = 10;
    private static final int FACTS_SHOWN = 5;
    private static final int MOST_DETAILS = 40;
    private static final Pattern WORTH_A_GLANCE = Pattern.compile(
            "(is)?installed|(min|max)?(players|age)|play(ing)?time|year(published)?|releasedate|platform|price"
                    + "|spieler(zahl)?|alter|(spiel)?dauer|jahr|joueurs|duree|annee");

    /**
     * One game as the page shows it.
     *
     * @param tags its first tags or, when it is like another game, those that they share
     * @param facts the columns shown at a glance
     * @param details the rest
     * @param similar the link to games like it, or empty if it has no tags
     */
    public record Item(
            String name,
            List<String> tags,
            List<String> moreTags,
            List<Map.Entry<String, String>> facts,
            List<Map.Entry<String, String>> details,
            String similar) {}

    private final Catalog catalog;
    private final Address address;
    private final SearchResult answer;
    private final List<Column> glanced;
    private final List<String> cutShort;
    private final int page;
    private final int pick;
    private final int[] games;

    /** A {@code pick} above zero seeds the choice of one game. */
    Results(Catalog catalog, Address address, Query query, int page, int pick) {
        this.catalog = catalog;
        this.address = address;
        this.answer = new SearchResult(catalog, query, address.like(), address.sort());
        this.glanced = glanced(Column.shown(List.of(), query, address.sort(), catalog));
        this.cutShort = Column.shown(List.of(), query, "", catalog).stream()
                .filter(column -> !query.conditions().isEmpty() && isCutShort(column))
                .map(Column::name)
                .toList();
        this.page = Math.max(1, Math.min(page, pages()));
        this.pick = pick;
        this.games = pick > 0 ? answer.pick(new SplittableRandom(pick)) : answer.first(this.page * PAGE);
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
        return address.link("pick", Integer.toString(seed));
    }

    static boolean isWorthAGlance(Column column) {
        return WORTH_A_GLANCE.matcher(Folding.letters(column.name())).matches();
    }

    private boolean isCutShort(Column column) {
        return IntStream.range(0, catalog.size()).anyMatch(game -> Catalogs.isCutShort(column.text(game)));
    }

    private List<Column> glanced(List<Column> used) {
        List<Column> usual = catalog.columns().stream()
                .filter(Results::isWorthAGlance)
                .limit(FACTS_SHOWN)
                .toList();
        return Stream.concat(used.stream(), usual.stream()).distinct().toList();
    }

    private Item item(int game) {
        List<String> all = catalog.tagsOf(game);
        List<String> first = answer.likeness().map(likeness -> likeness.shared(game)).orElse(all).stream()
                .limit(TAGS_SHOWN)
                .toList();
        List<Column> rest = catalog.columns().stream()
                .filter(column -> !glanced.contains(column))
                .toList();
        return new Item(
                catalog.name(game),
                first,
                all.stream().filter(tag -> !first.contains(tag)).toList(),
                cells(glanced, game),
                cells(rest, game),
                all.isEmpty() ? "" : Address.like(catalog.name(game)).link());
    }

    private static List<Map.Entry<String, String>> cells(List<Column> columns, int game) {
        return columns.stream()
                .map(column -> Map.entry(column.name(), column.text(game)))
                .filter(cell -> !cell.getValue().isEmpty())
                .limit(MOST_DETAILS)
                .toList();
    }
}
