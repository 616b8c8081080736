package parlour.twine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.story.Ink;
import parlour.testing.Fuzzer;
import parlour.text.Resources;

/** Whatever is not refused must compile. */
@Tag("fuzz")
class TwineFuzzTest {
    @Test
    void damagedTweeAlwaysCompiles() {
        Fuzzer.of(TwinePlayTest.cases().map(test -> (String) test.get()[1]).toList())
                .withTokens(
                        "[ ] [[ ]] ( ) { } << >> <</if>> <<else>> (else:) $x _y ?h |h> 's ' // /* -> <- <> ~ # * + - = , : ; <b> </p> ` @@ → “ VAR END (a:) .length true"
                                .split(" "))
                .run(twee -> compiles("a.twee", twee));
    }

    @Test
    void aDamagedPageAlwaysCompiles() {
        Fuzzer.of(List.of(Resources.text("twine/published.html")))
                .withTokens("<", ">", "&", "&#", "<!--", "</tw-passagedata>", "<script>", "'", "=")
                .run(page -> compiles("a.html", page));
    }

    private static void compiles(String file, String text) {
        for (ImportedStory story : TwineFileTest.readAll(file, text)) {
            assertThat(Ink.compile(story.files()).errors()).isEmpty();
            assertThat(Ink.compile(story.byPassage()).errors()).isEmpty();
        }
    }
}
