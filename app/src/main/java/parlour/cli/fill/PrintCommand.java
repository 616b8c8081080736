package parlour.cli.fill;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.cli.OutputFile;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.fill.make.BlankedPassage;
import parlour.fill.print.Paper;
import parlour.fill.print.PrintOptions;
import parlour.fill.print.Printout;
import parlour.fill.print.Worksheets;
import parlour.fill.read.TemplateFile;
import parlour.library.Library;
import parlour.library.TemplateShelf;
import parlour.text.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints worksheets, booklets and finished stories. */
@Command(
        name = "print",
        description = {
            "Make a PDF worksheet, or a booklet of several.",
            "A text with no blanks has some chosen for it, as by fill make."
        },
        footer = {
            "",
            "Example:",
            "  parlour fill print passage.txt --word-bank --answer-key -o lesson.pdf",
            "  parlour fill print --tag animals -o car-ride.pdf"
        })
final class PrintCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "TEMPLATE", description = "A file, a name from fill list, or - for standard input.")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", description = "Add every template with this tag. May be repeated.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--paper", paramLabel = "a4|letter", description = "The paper size (default: your country's).")
    private @Nullable Paper paper;

    @Option(names = "--word-bank", description = "Add shuffled words to choose from.")
    private boolean wordBank;

    @Option(names = "--answer-key", description = "Add a made text's original words, on a page of their own.")
    private boolean answerKey;

    @Option(names = "--filled", description = "Ask for the words now, and print the story with them in handwriting.")
    private boolean filled;

    @Mixin
    private BlankOptions blanks;

    @Mixin
    private SeedOption seed;

    @Mixin
    private OutputFile output;

    @Mixin
    private LibraryOption library;

    private boolean madeAText;

    PrintCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (arguments.isEmpty() && tags.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Name a template or a text, or pick some with --tag.");
        }
        if (filled && (wordBank || answerKey)) {
            throw new ParameterException(spec.commandLine(), "A filled story has no word bank or answer key.");
        }
        Library opened = library.open();
        TemplateShelf shelf = new TemplateShelf(opened);
        Random random = seed.random();
        List<Template> templates = new ArrayList<>();
        arguments.forEach(argument -> templates.addAll(read(argument, opened, random)));
        tags.stream()
                .flatMap(tag -> shelf.tagged(tag).stream())
                .map(shelved -> shelved.template())
                .filter(template -> !templates.contains(template))
                .forEach(templates::add);
        if (blanks.given() && !madeAText) {
            console.notice("--blanks, --all and --categories are for plain texts. These already have their blanks.");
        }
        Path usual = Path.of((templates.size() > 1 ? "booklet" : fileName(templates.get(0))) + ".pdf");
        Paper size = paper == null ? usualPaper() : paper;
        Printout printout = filled
                ? Worksheets.filled(ask(templates, shelf.dictionary(), random), size)
                : Worksheets.blank(templates, new PrintOptions(size, wordBank, answerKey), shelf.dictionary(), random);
        printout.notices().forEach(console::notice);
        output.write(console, usual, printout::writeTo);
    }

    private List<Template> read(String argument, Library opened, Random random) {
        TemplateFile file = new TemplateArgument(console, opened).read(argument);
        file.notices().forEach(notice -> console.notice(notice.toString()));
        List<Template> templates = new ArrayList<>();
        for (Template template : file.templates()) {
            if (template.blanks().isEmpty()) {
                BlankedPassage draft =
                        blanks.draft(template.fillLiterally(List.of()).text(), random, console);
                if (draft.picks().isEmpty()) {
                    throw new BadInputException("There is nothing to print: "
                            + (argument.equals("-") ? "that text" : argument) + " has no blanks.");
                }
                templates.add(draft.template(draft.titleOr(template.title())));
                madeAText = true;
            } else {
                templates.add(template);
            }
        }
        if (templates.isEmpty()) {
            throw new BadInputException(TemplateArgument.noBlanks(argument));
        }
        return templates;
    }

    private List<FilledStory> ask(List<Template> templates, Dictionary dictionary, Random random) {
        console.notice(Interview.INSTRUCTIONS);
        Interview interview = new Interview(console, dictionary, random);
        List<FilledStory> stories = new ArrayList<>();
        for (Template template : templates) {
            List<Question> questions = template.questions();
            List<String> words = interview.ask(questions);
            if (words.size() < questions.size()) {
                throw new BadInputException("The story was not finished, so nothing was printed.");
            }
            stories.add(template.fill(words));
        }
        return stories;
    }

    private static String fileName(Template template) {
        return template.title().codePoints().anyMatch(Character::isLetterOrDigit)
                ? Library.nameFor(template.title())
                : "worksheet";
    }

    /** Java takes the "C" locale for American, though it says nothing about where the printer is. */
    private Paper usualPaper() {
        boolean unknown = console.variable("LC_ALL")
                .or(() -> console.variable("LANG"))
                .filter(name -> name.matches("C|C\\..*|POSIX"))
                .isPresent();
        return unknown ? Paper.A4 : Paper.usualIn(Locale.getDefault());
    }
}
