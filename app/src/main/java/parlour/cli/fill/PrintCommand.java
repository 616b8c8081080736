package parlour.cli.fill;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.cli.OutputFile;
import parlour.cli.PaperOption;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.fill.print.PrintOptions;
import parlour.fill.print.Worksheets;
import parlour.library.Library;
import parlour.library.TemplateShelf;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.text.BadInputException;
import parlour.text.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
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
            "  parlour fill print passage.txt --cloze --word-bank --level all -o gaps.pdf",
            "  parlour fill print --tag animals -o car-ride.pdf"
        })
final class PrintCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private Selection selection;

    @Option(names = "--all", description = "Blank every word that Parlour is sure of.")
    private boolean everyWord;

    @Mixin
    private PaperOption paper;

    @Option(names = "--answer-key", description = "Add a made text's original words, on a page of their own.")
    private boolean answerKey;

    @Option(names = "--filled", description = "Ask for the words now, and print the story with them in handwriting.")
    private boolean filled;

    @Mixin
    private SeedOption seed;

    @Mixin
    private OutputFile output;

    @Mixin
    private LibraryOption library;

    PrintCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (selection.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Name a template or a text, or pick some with --tag.");
        }
        if (filled && (selection.wantsWordBank() || answerKey)) {
            throw new ParameterException(spec.commandLine(), "A filled story has no word bank or answer key.");
        }
        if (filled && selection.wantsCloze()) {
            throw new ParameterException(
                    spec.commandLine(), "A cloze cannot be --filled. Its --answer-key has the words in.");
        }
        Library opened = library.open();
        TemplateShelf shelf = new TemplateShelf(opened);
        Random random = seed.random();
        List<Template> templates = selection.read(console, opened, everyWord, random);
        Path usual = Path.of((templates.size() > 1 ? "booklet" : fileName(templates.get(0), "worksheet")) + ".pdf");
        Paper size = paper.size(console);
        Printout printout = filled
                ? Worksheets.filled(ask(templates, shelf.dictionary(), random), size, Language.ENGLISH)
                : Worksheets.blank(
                        templates,
                        new PrintOptions(
                                size, selection.wantsWordBank(), answerKey, selection.levels(), Language.ENGLISH),
                        shelf.dictionary(),
                        random);
        printout.notices().forEach(notice -> console.notice(notice.toString()));
        output.write(console, usual, printout);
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

    static String fileName(Template template, String otherwise) {
        return template.title().codePoints().anyMatch(Character::isLetterOrDigit)
                ? Library.nameFor(template.title())
                : otherwise;
    }
}
