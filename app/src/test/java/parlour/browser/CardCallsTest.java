package parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.edit.RandomCards;
import parlour.story.edit.Splice;
import parlour.story.edit.StarterStory;
import parlour.story.files.StoryFiles;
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
            List<Splice> splices = problem.get("fix").get("splices").items().stream()
                    .map(each -> new Splice(
                            "a.ink",
                            each.get("start").intValue(),
                            each.get("end").intValue(),
                            each.get("text").text()))
                    .toList();
            assertThat(problems(
                            Splice.apply(StoryFiles.of("a.ink", ink), splices).mainText()))
                    .isEmpty();
        }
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

    private List<Json> problems(String ink) {
        return call("cards.problems", ink, "marks", call("workshop.review", ink).get("marks"))
                .get("problems")
                .items();
    }

    private Json call(String name, String ink, Object... fields) {
        Map<String, Object> request = Json.object(fields);
        request.put("files", List.of(Json.object("name", "a.ink", "text", ink)));
        return face.call(name, Json.of(request, Language.ENGLISH));
    }
}
