package parlour.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import parlour.games.Query.Term;

class QueryPropertiesTest {
    /** Each spelling and the tag that it stands for, written out so that the naive filter shares no code with ours. */
    private static final Map<String, String> TAGS = Map.ofEntries(
            Map.entry("Co-op", "coop"),
            Map.entry("COOP", "coop"),
            Map.entry("Stratégie", "strategy"),
            Map.entry("strategie", "strategy"),
            Map.entry("Point &amp; Click", "click"),
            Map.entry("point & click", "click"),
            Map.entry("C", "c"),
            Map.entry("C++", "c++"),
            Map.entry("Race", "race"),
            Map.entry("Driving", "driving"),
            Map.entry("Race, Driving", "both"),
            Map.entry("Or", "or"),
            Map.entry("Truth or Dare", "dare"),
            Map.entry("X|S", "xs"));

    @Property(seed = "1", tries = 500)
    void aQueryFindsWhatANaiveFilterDoes(@ForAll("games") List<Game> games, @ForAll("queries") Query query) {
        int[] expected = IntStream.range(0, games.size())
                .filter(game -> passes(games.get(game), query))
                .toArray();
        Matches matches = Catalog.of(games).find(query);
        assertThat(matches.numbers()).isEqualTo(expected);
        assertThat(matches.count()).isEqualTo(expected.length);
        assertThat(matches.first(3)).isEqualTo(IntStream.of(expected).limit(3).toArray());
        Map<String, Integer> counts = IntStream.of(expected)
                .boxed()
                .flatMap(game -> games.get(game).tags().stream().map(TAGS::get).distinct())
                .collect(Collectors.toMap(tag -> tag, tag -> 1, Integer::sum));
        assertThat(matches.tags().stream().collect(Collectors.toMap(tag -> meaning(tag.tag()), TagCount::games)))
                .isEqualTo(counts);
    }

    @Property(seed = "2", tries = 500)
    void aWrittenQueryFindsTheSameGames(@ForAll("games") List<Game> games, @ForAll("queries") Query query) {
        Catalog catalog = Catalog.of(games);
        Query tags = new Query(query.terms());
        String line = TypedQuery.write(tags, catalog);
        assertThat(catalog.find(TypedQuery.parse(line, catalog)).numbers())
                .as(line)
                .isEqualTo(catalog.find(tags).numbers());
    }

    @Property(seed = "3", tries = 300)
    void aTagToNarrowByFindsAsManyAsItSays(@ForAll("games") List<Game> games, @ForAll("queries") Query query) {
        Catalog catalog = Catalog.of(games);
        Query tags = new Query(query.terms());
        for (TagCount offer : catalog.find(tags).narrowBy()) {
            String line = TypedQuery.write(tags, catalog) + ", " + TypedQuery.writeAfter(tags, offer.tag(), catalog);
            assertThat(catalog.find(TypedQuery.parse(line, catalog)).count())
                    .as(line)
                    .isEqualTo(offer.games());
        }
    }

    @Provide
    Arbitrary<List<Game>> games() {
        return Combinators.combine(
                        Arbitraries.strings().withChars("abAB").ofMinLength(1).ofMaxLength(4),
                        spellings().list().ofMaxSize(6),
                        Arbitraries.integers().between(0, 12))
                .as((name, tags, age) -> new Game(name, tags, Map.of("Age", age.toString())))
                .list()
                .ofMinSize(1)
                .ofMaxSize(60);
    }

    @Provide
    Arbitrary<Query> queries() {
        Arbitrary<Term> terms = Combinators.combine(
                        spellings().list().ofMinSize(1).ofMaxSize(3), Arbitraries.of(false, true))
                .as(Term::new);
        Arbitrary<Condition> ages = Arbitraries.integers().between(0, 12).map(age -> Condition.parse("age<=" + age));
        return Combinators.combine(
                        terms.list().ofMaxSize(3),
                        Arbitraries.of("", "", "a", "ab"),
                        ages.list().ofMaxSize(1))
                .as(Query::new);
    }

    private static Arbitrary<String> spellings() {
        return Arbitraries.of(TAGS.keySet().stream().sorted().toList());
    }

    private static String meaning(String label) {
        return TAGS.getOrDefault(label, "click");
    }

    private static boolean passes(Game game, Query query) {
        List<String> has = game.tags().stream().map(TAGS::get).toList();
        int age = Integer.parseInt(game.details().get("Age"));
        return query.terms().stream()
                        .allMatch(
                                term -> term.tags().stream().map(TAGS::get).anyMatch(has::contains) != term.excluded())
                && game.name().matches("(?i).*" + query.name() + ".*")
                && query.conditions().stream()
                        .allMatch(condition -> age > 0 && age <= Integer.parseInt(condition.value()));
    }
}
