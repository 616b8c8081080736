package parlour.cli.story;

import java.time.Duration;
import java.util.List;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.story.files.StoryFiles;
import parlour.story.play.Answer;
import parlour.story.play.Cover;
import parlour.story.play.Ending;
import parlour.story.play.Option;
import parlour.story.play.Paragraph;
import parlour.story.play.Prompt;
import parlour.story.play.Turn;
import parlour.text.Printable;

/** Sets a story's turns out on the console. */
final class Narrator {
    static final String PROMPT = "> ";

    private static final int LONGEST_ASIDE = 500;

    private final Console console;

    Narrator(Console console) {
        this.console = console;
    }

    /** Greets a person at a terminal. A pipe gets the story alone. */
    void introduce(Cover cover) {
        if (console.isTerminal()) {
            if (!cover.title().isEmpty()) {
                console.say(Style.BOLD.on(cover.title()));
            }
            console.say(Style.DIM.on("Type :help at any question to see what else you can do.\n"));
        }
    }

    /** Tells a turn's lines with a wait between them, and then how the story ended, if it has. */
    void tell(Turn turn, Duration pace) {
        Duration wait = Duration.ZERO;
        for (Paragraph paragraph : turn.paragraphs()) {
            console.pause(wait);
            if (paragraph.clears()) {
                console.clear();
            }
            paragraph.cues().sounds().forEach(sound -> aside("Sound", StoryFiles.mediaName(sound)));
            paragraph.pictures().forEach(picture -> aside("Picture", picture.caption()));
            ProseLines.say(console, paragraph.prose(), paragraph.cues().classes());
            paragraph.links().forEach(link -> aside("Link", link.address()));
            wait = paragraph.hasText() ? pace : Duration.ZERO;
        }
        if (turn.prompt() instanceof Prompt.Ended ended) {
            console.pause(wait);
            console.print("");
            console.say(styleOf(ended.ending()).on(ended.ending().announcement()));
        } else if (turn.prompt() instanceof Prompt.Failed failed) {
            console.notice("The story cannot go on, because of a mistake in it.\n" + failed.problem());
        }
    }

    /** Shows what may be answered. */
    void offer(Prompt prompt) {
        if (prompt instanceof Prompt.Choose choose) {
            choose.options().forEach(this::offer);
        } else if (prompt.isOver()) {
            console.say(Styled.plain(Answer.PLAY_AGAIN.toString()).then(Style.DIM.on(" (y/n)")));
        }
    }

    /** Asks a turn's question again, without the story that led up to it. */
    void repeat(Turn turn) {
        if (!turn.prompt().isOver()) {
            turn.question().ifPresent(question -> ProseLines.say(console, question, List.of()));
        }
        offer(turn.prompt());
    }

    /** Shows an answer that a path gave, as if it had been typed. */
    void echo(String answer) {
        console.say(Style.ACCENT.on(PROMPT + answer + "\n"));
    }

    private void aside(String kind, String name) {
        console.say(Style.DIM.on("[" + kind + ": " + Printable.shortened(name, LONGEST_ASIDE) + "]"));
    }

    private void offer(Option option) {
        String number = "  " + option.number() + "  ";
        Styled line = option.available()
                ? Style.ACCENT.on(number).then(ProseLines.inline(option.prose()))
                : Style.DIM.on("  " + "-".repeat(number.strip().length()) + "  "
                        + option.prose().plain());
        console.say(
                option.keys().isEmpty()
                        ? line
                        : line.then(Style.DIM.on(" (" + option.keys().get(0) + ")")),
                number.length());
    }

    private static Style styleOf(Ending ending) {
        return switch (ending.kind()) {
            case WIN -> Style.GOOD;
            case LOSE -> Style.BAD;
            case NEITHER -> Style.BOLD;
        };
    }
}
