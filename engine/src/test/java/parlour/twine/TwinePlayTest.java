package parlour.twine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.story.Ink;
import parlour.story.play.Answer;
import parlour.story.play.Game;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.text.Resources;

/**
 * Plays the cases in {@code twine/FORMAT.txt}. Each is a Twee story, a line of dashes, and its transcript: the text, the
 * choices in brackets, each answer after {@code >}, any ending, and how each note begins.
 */
class TwinePlayTest {
    static Stream<Arguments> cases() {
        return Stream.of("harlowe", "sugarcube", "chapbook", "snowman")
                .flatMap(format -> Stream.of(
                                Resources.text("twine/" + format + ".txt").split("(?m)^### ", -1))
                        .skip(1)
                        .map(text -> text.split("\n---\n", -1))
                        .map(parts -> Arguments.of(
                                format + ": " + parts[0].lines().findFirst().orElseThrow(),
                                ":: StoryData\n{\"format\": \"" + format + "\"}"
                                        + parts[0].substring(parts[0].indexOf('\n')),
                                parts[1].strip().lines().toList())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void anImportedStoryPlaysAsItsTranscriptSays(String name, String twee, List<String> transcript) {
        ImportedStory story = TwineFileTest.readAll("case.twee", twee).get(0);
        String ink = story.files().mainText();
        Game game = Game.start(Story.of(Ink.compile(story.files()).orThrow()), 1);
        List<String> played = new ArrayList<>(shown(game));
        for (String line : transcript) {
            if (line.startsWith("> ")) {
                game = game.after(answer(game, line.substring(2)));
                played.add(line);
                played.addAll(shown(game));
            }
        }
        assertThat(played)
                .as(ink)
                .isEqualTo(transcript.stream()
                        .filter(line -> !line.startsWith("NOTE "))
                        .toList());

        List<String> notes = story.notes().stream()
                .map(note -> "NOTE " + note.passage() + ": " + note.difference())
                .toList();
        assertThat(notes)
                .zipSatisfy(
                        transcript.stream()
                                .filter(line -> line.startsWith("NOTE "))
                                .toList(),
                        (note, start) -> assertThat(note).startsWith(start));
        assertThat(story.notes())
                .allSatisfy(
                        note -> assertThat(String.join("", story.files().texts().values()))
                                .contains("TODO: " + note.difference()));
    }

    private static Answer answer(Game game, String words) {
        if (game.current().prompt() instanceof Prompt.Choose choose) {
            return choose.options().stream()
                    .filter(option -> option.prose().plain().equals(words))
                    .map(option -> (Answer) new Answer.Picked(option.number()))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No choice " + words + " in " + shown(game)));
        }
        return new Answer.Typed(words);
    }

    private static List<String> shown(Game game) {
        List<String> lines = new ArrayList<>();
        game.current()
                .paragraphs()
                .forEach(paragraph -> lines.add(paragraph.prose().plain().strip()));
        lines.removeIf(String::isEmpty);
        Prompt prompt = game.current().prompt();
        if (prompt instanceof Prompt.Choose choose) {
            lines.add(choose.options().stream()
                    .map(option -> "[" + option.prose().plain() + "]")
                    .collect(Collectors.joining(" ")));
        } else if (prompt instanceof Prompt.Ended ended) {
            lines.add("END " + ended.ending().name());
        } else if (prompt instanceof Prompt.Failed) {
            lines.add(prompt.toString());
        }
        return lines;
    }
}
