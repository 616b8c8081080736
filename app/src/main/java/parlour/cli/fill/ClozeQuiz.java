package parlour.cli.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.TypedWord;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.GapMark;
import parlour.text.Language;

/** A cloze in the terminal: shows the passage, asks for each gap, and marks them all. */
final class ClozeQuiz {
    private final Console console;
    private final Cloze cloze;

    ClozeQuiz(Console console, Cloze cloze) {
        this.console = console;
        this.cloze = cloze;
    }

    /** False if the pupil left before the end. */
    boolean run() {
        List<Piece> pieces = new ArrayList<>();
        int gaps = 0;
        for (Piece piece : cloze.passage().pieces()) {
            pieces.add(
                    piece instanceof Piece.Word word
                            ? new Piece.Word(
                                    "(" + (gaps + 1) + ")" + cloze.hint(gaps++) + "_____",
                                    word.blank(),
                                    word.question())
                            : piece);
        }
        StoryPrinter.show(new FilledStory(cloze.passage().title(), pieces), console);
        if (!cloze.bank().isEmpty()) {
            console.say("Word bank: " + String.join(", ", cloze.bank()));
        }
        List<String> words = new ArrayList<>();
        while (words.size() < gaps) {
            Optional<String> typed = console.askAside("Gap " + (words.size() + 1) + " of " + gaps + ": ");
            if (typed.isEmpty() && console.isTerminal()) {
                return false;
            }
            words.add(TypedWord.tidy(typed.orElse("")));
        }
        List<GapMark> marks = cloze.marks(words);
        for (int gap = 0; gap < gaps; gap++) {
            if (marks.get(gap) != GapMark.RIGHT) {
                console.say("Gap " + (gap + 1) + " was \"" + cloze.answers().get(gap) + "\".");
            }
        }
        console.say(Style.BOLD.on(Language.ENGLISH.say("cloze.score", cloze.score(words), gaps)));
        return true;
    }
}
