package parlour.story.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.play.Ending;
import parlour.story.play.Game;
import parlour.story.play.Paragraph;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.testing.Fuzzer;
import parlour.testing.InkFiles;
import parlour.testing.Needs;

/** What holds of every story and of everything that can be typed. */
class CardPropertiesTest {
    private static final int MOST_CARDS_CHANGED = 4;

    @Test
    void whateverIsTypedComesOutAsTyped() {
        RandomCards random = new RandomCards(1, false);
        for (int run = 0; run < 1500; run++) {
            String text = random.text();
            List<Requirement> always = List.of(new Requirement("cave", Requirement.Comparison.IS, 0));
            List<CardStep> steps = List.of(
                    new CardStep(new CardAction.Shows("a.png", text), List.of()),
                    new CardStep(new CardAction.Says(text), List.of()),
                    new CardStep(new CardAction.Says(text), always));
            SceneCard cave =
                    new SceneCard("cave", "Cave", steps, new CardExit.Branches(List.of(CardChoice.to(text, "out"))));
            SceneCard out =
                    SceneCard.blank("out", "Out").leaving(new CardExit.Ends(new Ending(Ending.Kind.NEITHER, text)));
            CardWriter writer = new CardWriter(List.of());
            StoryFiles files = StoryFiles.of("a.ink", "-> cave\n" + writer.write(cave) + "\n" + writer.write(out));
            Compilation compilation = Ink.compile(files);
            Game game = Game.start(Story.of(compilation.orThrow()), 1);

            assertThat(game.current().paragraphs())
                    .as(files.mainText())
                    .extracting(line -> line.prose().plain())
                    .containsExactly(text, text);
            assertThat(((Prompt.Choose) game.current().prompt())
                            .options()
                            .get(0)
                            .prose()
                            .plain())
                    .isEqualTo(text);
            assertThat(((Prompt.Ended) game.choose(1).current().prompt())
                            .ending()
                            .kind())
                    .isEqualTo(Ending.Kind.NEITHER);
            assertThat(compilation.warnings()).as(files.mainText()).isEmpty();
            assertThat(Deck.of(files).cards())
                    .as(files.mainText())
                    .flatExtracting(card -> card.card().stream().toList())
                    .containsExactly(cave, out);
        }
    }

    @Test
    void whatCardsWriteIsReadAsCardsThatWriteTheSame() {
        for (int seed = 0; seed < 60; seed++) {
            StoryFiles files = StoryFiles.of("a.ink", new RandomCards(seed, true).story());
            Deck deck = Deck.of(files);

            assertThat(Ink.compile(files).errors()).isEmpty();
            assertThat(deck.things()).isEqualTo(RandomCards.THINGS);
            for (PlacedCard card : deck.cards()) {
                assertThat(card.card().map(deck.writer()::write))
                        .as(deck.ink(card))
                        .contains(deck.ink(card));
            }
        }
    }

    @Test
    @Tag("fuzz")
    void everyEditAndFixCanBeMadeToDamagedInk() {
        String slips = InkFiles.text(Path.of("src/test/resources/parlour/story/fixes.txt"));
        List<String> seeds = new ArrayList<>(List.of(slips.split("## .*\n|\\.\\.\\.\n")));
        seeds.add(new RandomCards(1, true).story());
        Fuzzer.of(seeds)
                .withTokens(
                        "/*",
                        "*/",
                        "//",
                        "\r\n",
                        "\r",
                        "\n=== a b ===\n",
                        "\n= s\n",
                        "[[",
                        "]]",
                        "\n1. a\n",
                        "→ hall",
                        "\nVAR a = 1\n",
                        "\nINCLUDE a.ink\n",
                        "# title: x",
                        "\uFEFF",
                        "{",
                        "}")
                .run(ink -> {
                    Deck deck = Deck.of(StoryFiles.of("a.ink", ink));
                    CardEdits edits = new CardEdits(deck);
                    TopEdits top = new TopEdits(deck);
                    List<List<Splice>> all =
                            new ArrayList<>(List.of(edits.add("New"), top.cover("title", "T"), top.startAt("a")));
                    all.add(top.declare(top.thingFor("fresh thing", Remembered.Sort.FACT)));
                    Fixes.of(deck).forEach(fix -> all.add(fix.splices()));
                    deck.things().forEach(thing -> all.add(top.renameThing(thing.name(), "Other!")));
                    for (PlacedCard card : deck.cards().stream().limit(3).toList()) {
                        all.add(edits.delete(card.id(), Optional.empty()));
                        all.add(edits.delete(card.id(), Optional.of("END")));
                        card.nameSpan().ifPresent(name -> all.add(edits.rename(card.id(), "Other!")));
                    }
                    all.forEach(splices -> Splice.apply(deck.files(), splices));
                });
    }

    @Test
    void theProjectsOwnStoriesSurviveCards() throws IOException {
        assertThat(survive(Path.of("src"))).isGreaterThan(30);
    }

    @Test
    void strangersStoriesSurviveCards() throws IOException {
        assertThat(survive(Needs.corpus())).isGreaterThan(30);
    }

    /** Tries each ink file under a folder, and counts the cards that were not ink cards. */
    private static int survive(Path folder) throws IOException {
        int cards = 0;
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(file -> file.toString().endsWith(".ink"))
                    .sorted()
                    .toList()) {
                StoryFiles files = InkFiles.read(path);
                cards += survive(path, files);
                survive(
                        path,
                        files.withText(files.main(), "\uFEFF" + files.mainText().replace("\n", "\r\n")));
            }
        }
        return cards;
    }

    private static int survive(Path path, StoryFiles files) {
        Deck deck = Deck.of(files);
        CardEdits edits = new CardEdits(deck);
        List<Splice> tidying = new ArrayList<>();
        for (PlacedCard placed : deck.cards()) {
            placed.card().ifPresent(card -> {
                assertThat(Splice.apply(files, edits.write(placed.id(), card.steps(), card.exit())))
                        .isEqualTo(files);
                tidying.add(edits.rewritten(placed, card));
                if (tidying.size() <= MOST_CARDS_CHANGED) {
                    assertOnlyItChanges(path, deck, placed, card);
                }
            });
        }
        Ink.compile(files).program().filter(program -> !tidying.isEmpty()).ifPresent(program -> {
            Story tidied = Story.of(Ink.compile(Splice.apply(files, tidying)).orThrow());
            for (int seed = 0; seed < 3; seed++) {
                List<Object> before = walk(Story.of(program), seed);
                // A card that only ran out now stops, so the walks are compared as far as the first one went.
                assertThat(walk(tidied, seed)).as(path.toString()).startsWith(before.toArray());
            }
        });
        return tidying.size();
    }

    private static void assertOnlyItChanges(Path path, Deck deck, PlacedCard placed, SceneCard card) {
        List<CardStep> steps = new ArrayList<>(card.steps());
        steps.add(0, new CardStep(new CardAction.Says("*CRASH* #1 { -> //"), List.of()));
        StoryFiles changed = Splice.apply(deck.files(), new CardEdits(deck).write(placed.id(), steps, card.exit()));
        String file = placed.span().file();
        String old = deck.files().texts().get(file);
        Deck after = Deck.of(changed);

        assertThat(changed.withText(file, old)).isEqualTo(deck.files());
        assertThat(changed.texts().get(file))
                .startsWith(old.substring(0, placed.span().start()))
                .endsWith(old.substring(placed.span().end()));
        assertThat(after.card(placed.id()).card()).as(path + " " + placed.id()).isPresent();
        assertThat(after.cards().stream()
                        .filter(other -> !other.id().equals(placed.id()))
                        .map(after::ink))
                .as(path.toString())
                .containsExactlyElementsOf(deck.cards().stream()
                        .filter(other -> !other.id().equals(placed.id()))
                        .map(deck::ink)
                        .toList());
    }

    private static List<Object> walk(Story story, int seed) {
        Random random = new Random(seed);
        List<Object> seen = new ArrayList<>(List.of(story.cover()));
        Game game = Game.start(story, seed);
        for (int turn = 0; turn < 30; turn++) {
            game.current().paragraphs().stream()
                    .filter(Paragraph::hasText)
                    .forEach(line -> seen.add(line.prose().plain()));
            if (!(game.current().prompt() instanceof Prompt.Choose choose)) {
                seen.addAll(
                        game.current().prompt() instanceof Prompt.Failed
                                ? List.of()
                                : List.of(game.current().prompt()));
                break;
            }
            seen.add(choose.options().stream()
                    .map(option -> option.prose().plain() + option.keys())
                    .toList());
            int number = 1 + random.nextInt(choose.options().size());
            if (!choose.options().get(number - 1).available()) {
                break;
            }
            game = game.choose(number);
        }
        return seen;
    }
}
