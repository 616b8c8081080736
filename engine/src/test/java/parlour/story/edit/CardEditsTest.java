package parlour.story.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.files.StoryFiles;

class CardEditsTest {
    private static final String STORY = """
            # title: Tale
            VAR name = ""
            -> gate

            === gate ===
            Who? # input: name
            + [In] -> hall
            + {hall} [Away] -> END

            // The big one.
            === hall === // check this
            Hello, {name}.
            -> gate

            === weave ===
            - (top) {hall > 1: Again.} -> hall
            """;

    private static Deck deck(String ink) {
        return Deck.of(StoryFiles.of("a.ink", ink));
    }

    private static String edited(String ink, Function<CardEdits, List<Splice>> edit) {
        return Splice.apply(deck(ink).files(), edit.apply(new CardEdits(deck(ink))))
                .mainText();
    }

    private static String topEdited(String ink, Function<TopEdits, List<Splice>> edit) {
        return Splice.apply(deck(ink).files(), edit.apply(new TopEdits(deck(ink))))
                .mainText();
    }

    @Test
    void renamingMendsEveryMentionEvenInInkCardsAndLosesNoComment() {
        assertThat(edited(STORY, edits -> edits.rename("hall", "The Great Hall!")))
                .isEqualTo(STORY.replace("hall", "the_great_hall").replace("// check", "// The Great Hall!\n// check"));
    }

    @Test
    void aTitleThatIsTakenOrIsInksOwnStillGivesACardOfItsOwn() {
        Deck deck = deck(edited(edited(STORY, edits -> edits.add("Gate")), edits -> edits.rename("hall", "top")));

        assertThat(deck.cards()).extracting(PlacedCard::id).containsExactly("gate", "top_2", "weave", "gate_2");
        assertThat(deck.cards()).extracting(PlacedCard::title).containsExactly("Gate", "top", "Weave", "Gate");
    }

    @Test
    void deletingTakesTheChoicesThatLedThereOrLeadsThemElsewhere() {
        assertThat(deck(STORY).leadingTo(deck(STORY).card("hall")))
                .extracting(PlacedCard::id)
                .containsExactly("gate", "weave");
        assertThat(edited(STORY, edits -> edits.delete("hall", Optional.empty())))
                .contains("# input: name\n+ [Away] -> END\n\n// The big one.\n\n=== weave")
                .doesNotContain("Hello");
        assertThat(edited(STORY, edits -> edits.delete("hall", Optional.of("weave"))))
                .contains("+ [In] -> weave")
                .doesNotContain("hall");
    }

    @Test
    void deletingTheFirstCardStartsTheStoryAtTheNext() {
        assertThat(deck(edited(STORY, edits -> edits.delete("gate", Optional.empty())))
                        .start())
                .contains("hall");
    }

    @Test
    void anEmptyStoryGrowsIntoTidyInk() {
        String ink = edited("", edits -> edits.add("First card"));
        ink = topEdited(ink, top -> top.cover("title", "Me // You"));
        ink = topEdited(ink, top -> top.cover("author", "Ann"));
        ink = topEdited(ink, top -> top.declare(top.thingFor("Gold coins", Remembered.Sort.COUNT)));
        ink = topEdited(ink, top -> top.declare(top.thingFor("has the key", Remembered.Sort.FACT)));
        ink = topEdited(ink, top -> top.startCount("gold_coins", 5));

        assertThat(ink).isEqualTo("""
                # title: Me \\/\\/ You
                # author: Ann

                VAR gold_coins = 5 // Gold coins
                VAR has_the_key = false

                -> first_card

                === first_card ===
                -> END
                """);
        assertThat(topEdited(ink, top -> top.forget("gold_coins"))).doesNotContain("coins");
    }

    @Test
    void aThingIsRenamedWhereItIsAskedForAndSaidAndCannotGoWhileInUse() {
        assertThat(topEdited(STORY, top -> top.renameThing("name", "hero"))).isEqualTo(STORY.replace("name", "hero"));
        assertThatThrownBy(() -> topEdited(STORY, top -> top.forget("name"))).hasMessageContaining("still uses");
    }

    @Test
    void proseBeforeTheFirstKnotIsACardThatCanBeGivenAName() {
        assertThat(edited("# title: T\nOnce.\n+ [On] -> END\nVAR a = 1\n", edits -> edits.rename("", "Start")))
                .isEqualTo("# title: T\n-> start\nVAR a = 1\n\n=== start ===\nOnce.\n+ [On] -> END\n");
    }

    @Test
    void emphasisAndTodosAreOnAnOrdinaryCardAndSurviveAnEdit() {
        String ink = """
                -> a
                === a ===
                <h1>Night</h1>
                It is <b>very</b> dark, and &lt;b> is a tag.
                TODO: A script is left out.
                // <script>
                // TODO: only a comment
                + [<i>Run</i>] -> END""";
        SceneCard card = deck(ink).card("a").card().orElseThrow();

        assertThat(card.steps())
                .extracting(CardStep::action)
                .containsExactly(
                        new CardAction.Says("⟨h1⟩Night⟨/h1⟩\nIt is ⟨b⟩very⟨/b⟩ dark, and <b> is a tag."),
                        new CardAction.Notes("TODO: A script is left out.\n<script>\n// TODO: only a comment"));
        assertThat(edited(
                        ink,
                        edits -> edits.write(
                                "a",
                                card.steps(),
                                new CardExit.Branches(List.of(card.choices().get(0), CardChoice.to("Wait", "a"))))))
                .isEqualTo(ink + "\n+ [Wait] -> a");
    }

    @Test
    void visitsThatAreComparedWithNoneAreWhetherACardHasBeenSeen() {
        Deck deck = deck("-> a\n=== a ===\n+ {b == 0} [New] -> b\n+ {b > 0} [Old] -> b\n=== b ===\n-> a");

        assertThat(deck.card("a").card().map(deck.writer()::write))
                .contains("=== a ===\n+ {not b} [New] -> b\n+ {b} [Old] -> b");
    }

    @Test
    void aTodoThatIsTypedInANoteCannotHideWhatFollowsIt() {
        List<CardStep> steps = List.of(new CardStep(new CardAction.Notes("TODO: stars /* here"), List.of()));

        assertThat(edited(STORY, edits -> edits.write("hall", steps, new CardExit.Stops())))
                .contains("\n// TODO: stars /* here\n-> END");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "* A\n* B\n- Both.\n-> END",
                "Glued <>\n-> END",
                "Runs on -> a",
                "<a href='x'>Marked</a>\n-> END",
                "<blink>Unknown</blink>\n-> END",
                "⟨b⟩ is not bold\n-> END",
                "{~One|Two}\n-> END",
                "{key:\nHere.\n- else: TODO: this\n}\n-> END",
                "A mistake {\n-> END",
                "VAR late = 1\n-> END",
                "= stitch\n-> END",
                "Hi. # CLEAR\n-> END",
                "-> END\nNever.",
                "{key:\n~ key = false\n}\n{not key: Gone.}\n-> END",
                "{key:\n~ key = false\n{a: Seen.}\n}\n-> END"
            })
    void whatACardCannotSayExactlyIsAnInkCard(String body) {
        Deck deck = deck("VAR key = true\n-> a\n=== a ===\n" + body + "\n\n// Next.\n=== b ===\n-> END");

        assertThat(deck.card("a").card()).isEmpty();
        assertThat(deck.ink(deck.card("a"))).isEqualTo("=== a ===\n" + body);
        assertThat(deck.card("b").card()).isPresent();
    }
}
