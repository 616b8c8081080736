package parlour.twine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    @ParameterizedTest
    @ValueSource(strings = {"harlowe", "sugarcube", "chapbook", "snowman"})
    void anyMacroMayBeGivenAnyValue(String format) {
        Fuzzer.of(TwinePlayTest.cases()
                        .filter(test -> test.get()[0].toString().startsWith(format))
                        .map(test -> (String) test.get()[1])
                        .toList())
                .withQuickCases(150)
                .withTokens(
                        "",
                        "0",
                        "-1",
                        "1.5",
                        "99999999999",
                        "\"\"",
                        "\"Start\"",
                        "\"{#|}\"",
                        "$x",
                        "_y",
                        "?z",
                        "it",
                        "true")
                .withTokens(
                        "(a:)",
                        "(a: 1, \"b\")",
                        "(dm: \"k\", 1)",
                        "(either:)",
                        "$x's 1st",
                        "[]",
                        "[1, 'b']",
                        "{k: 1}",
                        "$x[0]",
                        "either()",
                        "null")
                .swapping("(?<=\\()[a-z-]+(?=:)|(?<=<<)[a-z]+|[$_?]\\w+|\"[^\"\\n]*\"(?!:|})|\\b\\d+\\b")
                .run(twee -> compiles("a.twee", twee));
    }

    @Test
    void aDamagedPageAlwaysCompiles() {
        Fuzzer.of(List.of(Resources.text("twine/published.html")))
                .withTokens(
                        "<", ">", "&", "&#", "<!--", "</tw-passagedata>", "<script>", "'", "=", "data:;base64,", "\n ")
                .run(page -> compiles("a.html", page));
    }

    private static void compiles(String file, String text) {
        for (ImportedStory story : TwineFileTest.readAll(file, text)) {
            assertThat(Ink.compile(story.files()).errors()).isEmpty();
            assertThat(Ink.compile(story.byPassage()).errors()).isEmpty();
        }
    }
}
