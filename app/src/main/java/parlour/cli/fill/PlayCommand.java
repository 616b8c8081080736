package parlour.cli.fill;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.cli.Style;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.fill.cloze.Cloze;
import parlour.library.Library;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.text.BadInputException;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Plays a fill-in in the terminal. */
@Command(
        name = "play",
        description = {"Give some words, then read the story that they make.", Interview.INSTRUCTIONS},
        footer = {"", "Example:", "  parlour fill play homework"})
final class PlayCommand implements Runnable {
    private final Console console;

    @Parameters(
            arity = "0..1",
            paramLabel = "TEMPLATE",
            description = "A file or a name from fill list (default: a surprise).")
    private @Nullable String argument;

    @Mixin
    private SeedOption seed;

    @Mixin
    private LibraryOption library;

    PlayCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Library opened = library.open();
        TemplateShelf shelf = new TemplateShelf(opened);
        Random random = seed.random();
        Interview interview = new Interview(console, shelf.dictionary(), random);
        if (argument != null) {
            play(new TemplateArgument(console, opened).one(argument, random), interview);
            return;
        }
        ShelvedTemplate next = shelf.random(random, "");
        while (play(next.template(), interview) && wantsAnother()) {
            next = shelf.random(random, next.name());
        }
    }

    /** False if the player left before the end. */
    private boolean play(Template template, Interview interview) {
        if (template.isCloze()) {
            return new ClozeQuiz(console, Cloze.of(template)).run();
        }
        List<Question> questions = template.questions();
        if (console.isTerminal()) {
            console.say(Style.BOLD
                    .on("Give me " + Plural.of(questions.size(), "word") + " and I will give you a story.")
                    .then(" " + Interview.INSTRUCTIONS + "\n"));
        }
        List<String> answers = interview.ask(questions);
        if (answers.size() == questions.size()) {
            StoryPrinter.show(template.fill(answers), console);
            return true;
        }
        if (console.isTerminal()) {
            return false;
        }
        throw new BadInputException("The input ended after " + answers.size() + " of the "
                + Plural.of(questions.size(), "word") + " that the story needs. Give one on each line.");
    }

    private boolean wantsAnother() {
        return console.isTerminal()
                && console.ask("Play another? (y/n) ")
                        .filter(typed -> typed.strip().toLowerCase(Locale.ROOT).startsWith("y"))
                        .isPresent();
    }
}
