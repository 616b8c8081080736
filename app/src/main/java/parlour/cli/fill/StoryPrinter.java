package parlour.cli.fill;

import java.util.List;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;

/** Prints a finished story: on a terminal under its title with the players' words in pen, and otherwise bare. */
final class StoryPrinter {
    private StoryPrinter() {}

    static void show(FilledStory story, Console console) {
        if (!console.isTerminal()) {
            String text = story.text();
            console.write(text.endsWith("\n") ? text : text + "\n");
            return;
        }
        console.say(
                Style.BOLD.on(story.title().isEmpty() || story.opensWithItsTitle() ? "" : "\n" + story.title() + "\n"));
        List<Styled.Span> spans = story.reflowed().pieces().stream()
                .map(piece -> new Styled.Span(piece.text(), piece instanceof Piece.Word ? Style.PEN : Style.PLAIN))
                .toList();
        console.say(new Styled(spans).then(story.text().endsWith("\n") ? "" : "\n"));
    }
}
