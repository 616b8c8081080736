package parlour.cli.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.fill.Dictionary;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.library.TemplateShelf;
import parlour.text.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Fills a template from the dictionary, asking only for labels that have no word list. */
@Command(
        name = "auto",
        description = "Let Parlour choose the words for a story.",
        footer = {"", "Example:", "  echo \"My NOUN ate my NOUN ADVERB.\" | parlour fill auto -"})
final class AutoCommand implements Runnable {
    private final Console console;

    @Parameters(
            arity = "0..1",
            paramLabel = "TEMPLATE",
            description = "A file, a name from fill list, or - to type your own (default: a surprise).")
    private @Nullable String argument;

    @Mixin
    private SeedOption seed;

    @Mixin
    private LibraryOption library;

    AutoCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Library opened = library.open();
        TemplateShelf shelf = new TemplateShelf(opened);
        Dictionary dictionary = shelf.dictionary();
        Random random = seed.random();
        Template template = argument == null
                ? shelf.random(random, "").template()
                : new TemplateArgument(console, opened).one(argument, random);
        List<String> words = new ArrayList<>(template.completed(List.of(), dictionary, random));
        List<Question> open = template.questions().stream()
                .filter(question -> words.get(question.index()).isEmpty())
                .toList();
        if (!open.isEmpty()) {
            console.notice("Parlour has no word list for some of these blanks, so it needs your help.");
        }
        List<String> given = new Interview(console, dictionary, random).ask(open);
        if (given.size() < open.size()) {
            String label = open.get(given.size()).prompt();
            throw new BadInputException("There is no word list for \"" + label
                    + "\", and no word was given. Use a known label, or list some words in "
                    + opened.folder(Shelf.WORDS)
                            .resolve(template.language().equals(Template.ENGLISH) ? "" : template.language())
                            .resolve(Library.nameFor(label) + ".txt"));
        }
        for (int i = 0; i < open.size(); i++) {
            words.set(open.get(i).index(), given.get(i));
        }
        StoryPrinter.show(template.fill(words), console);
    }
}
