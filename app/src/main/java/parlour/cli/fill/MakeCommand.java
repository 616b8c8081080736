package parlour.cli.fill;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.cli.OutputFile;
import parlour.cli.Style;
import parlour.fill.ClozeHelp;
import parlour.fill.Template;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.Word;
import parlour.fill.read.TemplateWriter;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Json;
import parlour.text.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Turns a text into a template. */
@Command(
        name = "make",
        description = {
            "Turn any text into a fill-in game, or a cloze.",
            "With -o, the file also keeps a title and the original words, for an answer key."
        },
        footer = {"", "Example:", "  parlour fill make passage.txt --blanks 12 -o game.txt"})
final class MakeCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "TEXT_FILE", description = "A plain text file, or - for standard input.")
    private String file = "";

    @Mixin
    private BlankOptions blanks;

    @Option(names = "--all", description = "Blank every word that Parlour is sure of.")
    private boolean everyWord;

    @Mixin
    private SeedOption seed;

    @Mixin
    private FormatOption format;

    @Mixin
    private OutputFile output;

    MakeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (format.isJson() && output.named().isPresent()) {
            throw new ParameterException(
                    spec.commandLine(), "-o saves a template, so it cannot go with --format json.");
        }
        boolean cloze = blanks.wantsCloze();
        if (blanks.wantsWordBank() && !cloze) {
            throw new ParameterException(
                    spec.commandLine(), "Only a --cloze keeps a word bank. A game gets one from fill print.");
        }
        BlankedPassage draft = blanks.draft(read(), everyWord, cloze, seed.random(), console);
        if (cloze && draft.picks().isEmpty()) {
            throw new BadInputException("No word of this text became a gap, so there is no cloze.");
        }
        String title = draft.titleOr("");
        String template = cloze
                ? TemplateWriter.write(draft.cloze(title, blanks.help(ClozeHelp.NONE)))
                : output.named().isPresent() ? TemplateWriter.write(draft.template(title)) : draft.body();
        if (format.isJson()) {
            console.json(Json.object(
                    "template",
                    template,
                    "blanks",
                    draft.blanks().stream().map(MakeCommand::json).toList()));
        } else if (output.named().isEmpty() && console.isTerminal()) {
            template.lines().forEach(console::print);
            console.say(Style.DIM.on("\nAdd -o game.txt to keep it, or get a worksheet from parlour fill print."));
        } else {
            output.write(console, null, out -> out.write(template.getBytes(StandardCharsets.UTF_8)));
        }
    }

    /** Line ends stay as they are, so that offsets point into the user's own text. */
    private String read() {
        String name = file.equals("-") ? "standard input" : file;
        byte[] bytes = file.equals("-")
                ? TextFiles.readBytes(console.in(), name, Template.MAX_BYTES)
                : TextFiles.readBytes(Path.of(file), Template.MAX_BYTES);
        if (Decoding.plainText(bytes, name).isBlank()) {
            throw new BadInputException("There is no text in " + name + ".");
        }
        return Decoding.decode(bytes);
    }

    private static Object json(Word word) {
        return Json.object(
                "start", word.start(),
                "end", word.end(),
                "word", word.text(),
                "category", word.wordClass().id(),
                "label", word.category().id());
    }
}
