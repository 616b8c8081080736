package parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.chart.Box;
import parlour.story.chart.ChartFormat;
import parlour.story.edit.RandomCards;
import parlour.story.edit.StarterStory;
import parlour.text.Json;
import parlour.text.Language;

class CardCallsTest {
    private final Face face = Face.whole(() -> 0);

    @Test
    void theStarterIsPlainCardsWithNoProblems() {
        String starter = StarterStory.ink(Language.ENGLISH);
        Json deck = call("cards.read", starter);

        assertThat(deck.get("start").text()).isEqualTo("gate");
        assertThat(deck.get("cards").items()).hasSize(3).allMatch(card -> card.has("body"));
        assertThat(problems(starter)).isEmpty();
    }

    @Test
    void soIsTheStarterInEveryOtherLanguage() {
        for (Language language : Language.spoken()) {
            String starter = StarterStory.ink(language);

            assertThat(call("cards.read", starter).get("cards").items())
                    .hasSize(3)
                    .allMatch(card -> card.has("body"));
            assertThat(problems(starter)).isEmpty();
        }
    }

    @Test
    void aCardThatAScriptSendsBackUnchangedChangesNothing() {
        String ink = new RandomCards(3, true).story().replace("=== cave ===", "==cave");
        for (Json card : call("cards.read", ink).get("cards").items()) {
            Json body = card.get("body");
            Json reply = call(
                    "cards.edit",
                    ink,
                    "edit",
                    "write",
                    "id",
                    card.get("id"),
                    "steps",
                    body.get("steps"),
                    "exit",
                    body.get("exit"));

            assertThat(reply.get("files").get(0).get("text").text()).isEqualTo(ink);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hi.                                                  | a | gets stuck       | Make it an ending
            Hi./-> END                                           | a | just stops       | Make it an ending
            Hi./* [On] -> a/* [Off] -> END/=== b ===/Lo./# ending/-> END | b | No choice leads  | Add a choice on A
            Hi./* [On] -> b/* [Off] -> b/=== b ===/Lo./+ [Back] -> a/+ [Stop] -> END | a | use up all | Let them be picked again
            Hi./+ [On] -> b/+ [Off] -> END/=== b ===/Lo./+ [Round] -> b | b | round and round |
            Hi./+ [Off] -> END/+ {not a} [Never] -> END          | a | Only if          |
            {~Hi/-> END                                          | a | Line 2           |
            """)
    void aProblemIsOnItsCardInPlainWordsAndItsFixMendsIt(String lines, String card, String words, String label) {
        String ink = "-> a\n=== a ===\n" + lines.replace('/', '\n') + "\n";
        Json problem = problems(ink).get(0);

        assertThat(problem.get("card").text()).isEqualTo(card);
        assertThat(problem.get("message").text()).contains(words);
        assertThat(problem.get("fix").get("label").text()).isEqualTo(label == null ? "" : label);
        if (label != null) {
            assertThat(problems(fixed(ink, problem))).isEmpty();
        }
    }

    @Test
    void aFixEndsItsLinesAsTheFileDoes() {
        String ink = "-> a\r\n=== a ===\r\nHi.\r\n";

        assertThat(fixed(ink, problems(ink).get(0))).isEqualTo(ink + "# ending\r\n-> END\r\n");
    }

    @Test
    void aCardThatJumpsEitherWayDoesNotJustStop() {
        assertThat(problems("""
                VAR key = true
                -> a
                === a ===
                Hi.
                {key: -> b}
                {not key: -> b}
                -> END
                === b ===
                Bye.
                # ending
                -> END
                """)).isEmpty();
    }

    @Test
    void aCardThatJustStopsIsAnEndingInInkButNotOnCards() {
        String ink = """
                -> a
                === a ===
                Hi.
                + [Rest] -> rest
                + [Wait] -> blank
                + [Leave] -> home
                === rest ===
                You rest.
                -> END
                === blank ===
                -> END
                === home ===
                Bye.
                # ending
                -> END
                """;
        Json inInk = call("workshop.review", ink).get("found");
        Json onCards = inInk.get("onCards");

        assertThat(inInk.get("endings").items()).hasSize(3);
        assertThat(inInk.get("words").text()).doesNotContain("Just stops");
        assertThat(onCards.get("endings").items())
                .extracting(ending -> ending.get("scene").text())
                .containsExactly("Home");
        assertThat(ChartFormat.read(onCards.get("chart").text(), Language.ENGLISH)
                        .boxes())
                .filteredOn(box ->
                        box.problems().contains("Just stops") && !box.role().isEnding())
                .extracting(Box::scene)
                .containsExactly("rest", "blank");
        assertThat(played(ink, onCards, "1")).contains("just stops").doesNotContain("THE END");
        assertThat(played(ink, onCards, "2")).contains("just stops").doesNotContain("THE END");
        assertThat(played(ink, onCards, "3")).contains("THE END");
        assertThat(played(ink, inInk, "1")).contains("THE END");
    }

    private String fixed(String ink, Json problem) {
        return call("cards.fix", ink, "splices", problem.get("fix").get("splices"))
                .get(0)
                .get("text")
                .text();
    }

    private String played(String ink, Json shape, String answer) {
        Object story = Json.object("files", files(ink), "undecided", shape.get("undecided"));
        call("player.open", ink, "story", story, "seed", 1);
        return call("player.answer", ink, "answer", answer)
                .get("update")
                .get("log")
                .text();
    }

    private static List<?> files(String ink) {
        return List.of(Json.object("name", "a.ink", "text", ink));
    }

    private List<Json> problems(String ink) {
        return call("cards.problems", ink, "marks", call("workshop.review", ink).get("marks"))
                .get("problems")
                .items();
    }

    private Json call(String name, String ink, Object... fields) {
        Map<String, Object> request = Json.object(fields);
        request.put("files", files(ink));
        return face.call(name, Json.of(request, Language.ENGLISH));
    }
}
