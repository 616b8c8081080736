package parlour.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.Query.Term;
import parlour.testing.Fuzzer;

class SearchTest {
    private final Catalog catalog = Catalog.of(List.of(
            new Game("Pokémon Snap", List.of("Open World", "RPG", "Multi-player")),
            new Game("Dread", List.of("open world", "RPG", "Horror", "Multiplayer")),
            new Game("Atlas", List.of("Open World", "World", "Multiplayer", "Hack and Slash")),
            new Game("Leap", List.of("Action", "Adventure", "RPG")),
            new Game("Bound", List.of("Action-Adventure", "Horror")),
            new Game("Blank", List.of())));

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            open world rpg -horror         → Open World; RPG; not Horror
            RPG,  rpg, R-P-G               → RPG
            rpg and multi player, not horror → RPG; Multiplayer; not Horror
            hack and slash or rpg|world    → Hack and Slash or RPG or World
            -open world                    → not Open World
            action adventure               → Action-Adventure
            action, adventure              → Action; Adventure
            "action" "adventure"           → Action; Adventure
            opn world rgp                  → opn world; rgp
            """)
    void aTypedLineMatchesTheLongestKnownTags(String line, String meaning) {
        assertThat(words(TypedQuery.parse(line, catalog))).isEqualTo(meaning);
    }

    @Test
    void initialsInBracketsStandForTheirTagUnlessTheyAreATagThemselves() {
        Catalog gog = Catalog.of(List.of(
                new Game("A", List.of("Role-playing (RPG)", "Real Time Strategy (RTS)", "Racing (Cars)")),
                new Game("B", List.of("RTS"))));
        assertThat(words(TypedQuery.parse("rpg -rts cars", gog))).isEqualTo("Role-playing (RPG); not RTS; cars");
    }

    @Test
    void argumentsStandAloneUnlessTheyOnlyMakeSenseTogether() {
        assertThat(words(TypedQuery.parse(List.of("action", "adventure"), catalog)))
                .isEqualTo("Action; Adventure");
        assertThat(words(TypedQuery.parse(List.of("open", "world"), catalog))).isEqualTo("Open World");
        assertThat(words(TypedQuery.parse(List.of("action", "adventure", "open", "world"), catalog)))
                .isEqualTo("Action; Adventure; Open World");
        assertThat(TypedQuery.list("Space Horror, rpg", catalog)).containsExactly("Space Horror", "RPG");
    }

    @Test
    void untaggedGamesSurviveAnExclusion() {
        assertThat(names(answer("-horror -rpg", ""))).containsExactly("Atlas", "Blank");
    }

    @Test
    void aNameIsFoundWithoutItsAccents() {
        assertThat(catalog.find(new Query(List.of(), "pokemon", List.of())).numbers())
                .containsExactly(0);
    }

    @Test
    void aTagIsShownInItsCommonestSpelling() {
        assertThat(catalog.tags())
                .startsWith(new TagCount("Open World", 3), new TagCount("RPG", 3), new TagCount("Multiplayer", 3));
    }

    @Test
    void noMatchSaysWhatToDropAndWhatWasMeant() {
        assertThat(answer("rpg world horror", "").drop().orElseThrow().inWords())
                .isEqualTo("Drop \"World\" to find 1 game.");
        assertThat(answer("zebra", "").hints().get(0).nearest()).isEmpty();
        assertThat(answer("horor", "").hints().get(0).nearest()).contains("Horror");
        assertThat(answer("slash", "").hints().get(0).nearest()).contains("Hack and Slash");
    }

    @Test
    void aRareSharedTagWeighsMoreThanACommonOne() {
        SearchResult answer = answer("", "dread");
        assertThat(names(answer)).containsExactly("Pokémon Snap", "Atlas", "Bound", "Leap");
        assertThat(answer.likeness().orElseThrow().shared(4)).containsExactly("Horror");
        assertThatThrownBy(() -> answer("", "Dreed")).hasMessageContaining("Did you mean \"Dread\"?");
        assertThatThrownBy(() -> answer("", "Blank")).hasMessageContaining("has no tags");
    }

    @Test
    void aliasesMergeTagsUnderTheNameThatTheUserChose() {
        CatalogBuilder builder =
                new CatalogBuilder(Aliases.parse("# ours\nRPG = Role-playing, Rollenspiel", "aliases.txt"));
        builder.add(new Game("A", List.of("role playing", "Rollenspiel")));
        builder.add(new Game("B", List.of("Rollenspiel")));
        Catalog merged = builder.build();
        assertThat(merged.tags()).containsExactly(new TagCount("RPG", 2));
        assertThat(merged.find(TypedQuery.parse("roleplaying", merged)).count()).isEqualTo(2);
        assertThatThrownBy(() -> Aliases.parse("A = B\nC = B", "aliases.txt")).hasMessageStartingWith("aliases.txt:2:");
    }

    @Test
    @org.junit.jupiter.api.Tag("fuzz")
    void anyTypedSearchGivesAnAnswerOrAMessage() {
        Catalog detailed =
                Catalog.of(List.of(new Game("A", List.of("Open World"), Map.of("Age", "8+", "Day", "2020-01-02"))));
        Fuzzer.of(List.of("open world or \"a, b\" -rpg", "age<=1,234.5", "day>Oct 3, 2019", "A = B, C"))
                .withTokens("\"", "-", "|", " or ", "not ", "=", "&#x0;", "1e99", "\uD83D")
                .run(text -> {
                    Query query = TypedQuery.parse(text, detailed);
                    new SearchResult(detailed, query, "", "").hints();
                    TypedQuery.write(query, detailed);
                    Catalog cells = Catalog.of(List.of(new Game("A", List.of(), Map.of("Age", text))));
                    new SearchResult(cells, Query.EVERYTHING, "", "age").first(1);
                    if (text.startsWith("A")) {
                        Aliases.parse(text, "aliases.txt");
                    }
                    detailed.find(new Query(List.of(), text, List.of(Condition.parse(text))));
                });
    }

    private SearchResult answer(String line, String like) {
        return new SearchResult(catalog, TypedQuery.parse(line, catalog), like, "");
    }

    private List<String> names(SearchResult answer) {
        return Arrays.stream(answer.first(10)).mapToObj(catalog::name).toList();
    }

    private static String words(Query query) {
        return query.terms().stream().map(Term::inWords).collect(Collectors.joining("; "));
    }
}
