package parlour.story.outline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.syntax.Script;
import parlour.story.syntax.SourceSpan;

class OutlineTest {
    private static final String STORY = """
            # title: The Cave // for now
            VAR has_gold = false // Has gold!
            INCLUDE /* the rest */ lake.ink // note
            → dark_cave
            === dark_cave === // Dark cave?
            # IMAGE: art/{has_gold:bright|dim}.png
            It is /* very
            */ dark, {has_gold}.
            * {not lake} [Swim] -> lake.deep
            * Wait[.] a while.
              ~ has_gold = true
              -> dark_cave
            """;
    private static final String LAKE =
            "=== lake\n= deep\nCold. # ending: {has_gold: win Rich|lose {lake} Poor}\n-> END";

    private static Outline outline(String main) {
        return Ink.outline(StoryFiles.of("cave.ink", main).withText("lake.ink", LAKE));
    }

    @Test
    void scenesHaveTheirWordsChoicesAndTags() {
        Outline outline = outline(STORY);
        SceneOutline cave = outline.scene("dark_cave").orElseThrow();

        assertThat(outline.scenes())
                .extracting(SceneOutline::name, SceneOutline::title)
                .containsExactly(
                        tuple("", ""),
                        tuple("dark_cave", "Dark cave?"),
                        tuple("lake", "Lake"),
                        tuple("lake.deep", "Deep"));
        assertThat(cave.prose()).containsExactly("It is", "dark, {has_gold}.", "Wait a while.");
        assertThat(cave.choices())
                .extracting(WrittenChoice::text, WrittenChoice::target)
                .containsExactly(tuple("Swim", "lake.deep"), tuple("Wait.", "dark_cave"));
        assertThat(outline.media().get(0).values()).containsExactly("art/bright.png", "art/dim.png");
        assertThat(outline.variables().get(0).title()).isEqualTo("Has gold!");
        assertThat(outline.firstWords()).isEqualTo("It is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void spansCountInTheTextAsItWasGiven(String lineEnd) {
        String text = "\uFEFF" + STORY.replace("\n", lineEnd);
        Outline outline = outline(text);
        SourceSpan include = outline.includes().get(0).span();

        assertThat(outline.topTags().get(0).span().in(text)).isEqualTo("# title: The Cave");
        assertThat(List.of(include.in(text), include.line(), include.column())).containsExactly("lake.ink", 3, 24);
        assertThat(outline.scene("dark_cave").orElseThrow().span().in(text))
                .isEqualTo(text.substring(text.indexOf("===")));
        assertThat(outline.mentions())
                .hasSize(10)
                .allSatisfy(mention -> assertThat(
                                mention.span().in(mention.span().file().equals("lake.ink") ? LAKE : text))
                        .isEqualTo(mention.name()));
        assertThat(outline.comments()).extracting(Script.Comment::text).contains("for now", "very", "the rest");
    }

    @Test
    void aStoryWithMistakesStillHasItsTitleAndScenes() {
        Outline outline = Ink.compile(
                        StoryFiles.of("a.ink", "# title: Lost\n{\"\n=== hall\n-> nowhere at all\nINCLUDE gone.ink"))
                .outline();

        assertThat(outline.coverTags()).containsExactly("title: Lost");
        assertThat(outline.scene("hall")).isPresent();
    }

    @Test
    void inkJsonHasTheSameScenesAndTags() {
        String json = Ink.compile(
                        StoryFiles.of("cave.ink", STORY).withText("lake.ink", LAKE.replace("{lake}", "{has_gold}")))
                .json();
        Outline outline = Ink.outline(StoryFiles.of("cave.json", json));

        assertThat(outline.scenes())
                .extracting(SceneOutline::name)
                .containsExactly("", "dark_cave", "lake", "lake.deep");
        assertThat(outline.coverTags()).containsExactly("title: The Cave");
        assertThat(outline.tags().get(2).values()).containsExactly("win Rich", "lose {has_gold} Poor");
    }

    @ParameterizedTest
    @CsvSource({
        "Haunted school, haunted_school, ''",
        "Granny’s Café!, grannys_café, ' // Granny’s Café!'",
        "Cave, cave_2, ' // Cave'",
        "3 doors, _3_doors, ''",
        "End, end_, ''",
        "Тёмный лес, тёмный_лес, ''",
        "洞窟 🦇, 洞窟, ' // 洞窟 🦇'",
        "ถ้ำ, unnamed, ' // ถ้ำ'"
    })
    void anyWordsGiveANameThatGivesThemBack(String words, String name, String comment) {
        assertThat(InkNames.from(words, "cave"::equals)).isEqualTo(name);
        assertThat(InkNames.comment(name, words, true)).isEqualTo(comment);
        assertThat(outline("=== " + name + " ===" + comment + "\n-> END")
                        .scenes()
                        .get(1)
                        .title())
                .isEqualTo(words);
    }

    @Test
    void anAuthorsOwnCommentIsNotAName() {
        assertThat(outline("=== cave === // mend this later\n-> END")
                        .scenes()
                        .get(1)
                        .title())
                .isEqualTo("Cave");
    }
}
