package parlour.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.Ink;
import parlour.story.Transcripts;
import parlour.story.files.StoryFiles;
import parlour.text.Diagnostic;

/** Stories are read from disk as people really save them. */
class StoryReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
    void anyEncodingAndLineEndReadsTheSameInIncludesToo(String encoding) throws IOException {
        String mark = encoding.equals("UTF-8") ? "\uFEFF" : "";
        Files.writeString(
                folder.resolve("main.ink"),
                mark + "INCLUDE café.ink\r\nIt’s open.\r\n-> café\r\n",
                Charset.forName(encoding));
        Files.writeString(
                folder.resolve("café.ink"), mark + "=== café ===\r“Olé!”\r-> END\r", Charset.forName(encoding));

        assertThat(play(StoryReader.read(folder.resolve("main.ink")))).isEqualTo("It’s open.\n“Olé!”\n");
    }

    @Test
    void aMissingIncludeIsTheOnlyErrorThatItCauses() throws IOException {
        Files.writeString(folder.resolve("forest.ink"), "=== forest\n-> END");
        Path main = Files.writeString(folder.resolve("main.ink"), "INCLUDE forrest.ink\n-> forest");

        assertThat(errors(StoryReader.read(main)))
                .singleElement()
                .asString()
                .contains("main.ink:1", "Did you mean \"forest.ink\"?");
    }

    @Test
    void aConfinedStoryReadsNothingOutsideItsFolder() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.ink"), "Private.");
        Path main = Files.createDirectory(folder.resolve("story")).resolve("main.ink");
        Files.createSymbolicLink(main.resolveSibling("link.ink"), outside);
        for (String name : List.of("../outside.ink", "..\\outside.ink", outside.toString(), "link.ink")) {
            Files.writeString(main, "INCLUDE " + name);

            assertThat(play(StoryReader.read(main))).isEqualTo("Private.\n");
            assertThat(errors(StoryReader.readConfined(main)))
                    .singleElement()
                    .asString()
                    .contains("outside this story's folder")
                    .doesNotContain("Private");
        }
    }

    @Test
    void aPictureIsFoundHoweverItsNameIsSpelt() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("Art")).resolve("Old Map.PNG"), "map");
        Path main = Files.writeString(folder.resolve("main.ink"), "# IMAGE: art/old%20map.png\nLook.");

        assertThat(StoryReader.read(main)
                        .findMedia("art/old%20map.png")
                        .orElseThrow()
                        .bytes())
                .asString()
                .isEqualTo("map");
    }

    @Test
    void noLinkLeadsToAPictureOutsideTheFolder() throws IOException {
        Path outside = Files.writeString(folder.resolve("private.png"), "");
        Path main = Files.createDirectory(folder.resolve("story")).resolve("main.ink");
        Files.writeString(main, "# IMAGE: link.png\n# IMAGE: ../private.png\nLook.");
        Files.createSymbolicLink(main.resolveSibling("link.png"), outside);

        assertThat(StoryReader.read(main).media()).isEmpty();
    }

    private static String play(StoryFiles sources) {
        return Transcripts.play(Ink.compile(sources).orThrow(), List.of());
    }

    private static List<String> errors(StoryFiles sources) {
        return Ink.compile(sources).errors().stream().map(Diagnostic::toString).toList();
    }
}
