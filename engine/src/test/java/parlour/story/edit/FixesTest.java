package parlour.story.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.Position;

/** Each case in {@code fixes.txt} is a name, a story with one slip, a row of dots, and the story once it is fixed. */
class FixesTest {
    private static List<Fix> fixes(String ink) {
        return Fixes.of(Deck.of(StoryFiles.of("a.ink", ink)));
    }

    @TestFactory
    Stream<DynamicTest> aSlipGetsOneFixThatMendsIt() {
        return Stream.of(InkFiles.text(Path.of("src/test/resources/parlour/story/fixes.txt"))
                        .split("(?m)^## "))
                .skip(1)
                .map(written -> written.replaceFirst("\n", "\n...\n").split("(?m)^\\.\\.\\.\n", 3))
                .map(parts -> DynamicTest.dynamicTest(parts[0].strip(), () -> {
                    List<Fix> fixes = fixes(parts[1]);
                    assertThat(fixes).hasSize(1);
                    StoryFiles mended = Splice.apply(
                            StoryFiles.of("a.ink", parts[1]), fixes.get(0).splices());

                    assertThat(mended.mainText().strip()).isEqualTo(parts[2].strip());
                    assertThat(Ink.compile(mended).errors()).isEmpty();
                    assertThat(fixes(mended.mainText())).isEmpty();
                }));
    }

    @Test
    void proseThatOnlyLooksLikeASlipIsLeftAlone() {
        assertThat(fixes("""
                The rules:
                1. Be kind
                2. Be quick
                So cause => effect
                THE END
                -> END
                """)).isEmpty();
    }

    @Test
    void finishedStoriesNeedNoFix() throws IOException {
        try (Stream<Path> bundled = Files.walk(Path.of("src/main/resources"))) {
            bundled.filter(file -> file.toString().endsWith(".ink"))
                    .forEach(file -> assertThat(Fixes.of(Deck.of(InkFiles.read(file))))
                            .as(file.toString())
                            .isEmpty());
        }
        assertThat(Fixes.of(Deck.of(InkFiles.read(Needs.corpus().resolve("stories/the-intercept/TheIntercept.ink")))))
                .isEmpty();
    }

    @Test
    void scenesCompleteAfterAnArrowAndNowhereElse() {
        var outline = Ink.outline(StoryFiles.of("a.ink", "=== cave\n-> \n= lake\n=== wood\n= glade\n=== function f\n"));

        assertThat(Completions.at(outline, new Position("a.ink", 2), "* [Go] -> ca"))
                .containsExactly("lake", "cave", "wood", "wood.glade", "END", "DONE");
        assertThat(Completions.at(outline, new Position("a.ink", 2), "A ca")).isEmpty();
    }
}
