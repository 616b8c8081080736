package parlour.cli.fill;

import java.util.List;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.cli.LibraryOption;
import parlour.cli.Style;
import parlour.fill.Blank;
import parlour.fill.Category;
import parlour.fill.FilledStory.Piece;
import parlour.fill.Template;
import parlour.fill.read.TemplateFile;
import parlour.text.Json;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Shows what was understood of a template file. */
@Command(
        name = "inspect",
        description = "Show the blanks that Parlour finds in a template.",
        footer = {"", "Example:", "  parlour fill inspect homework"})
final class InspectCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "TEMPLATE", description = "A file, a name from fill list, or - for standard input.")
    private String argument = "";

    @Mixin
    private FormatOption format;

    @Mixin
    private LibraryOption library;

    InspectCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        TemplateFile file = new TemplateArgument(console, library.open()).read(argument);
        if (format.isJson()) {
            console.json(Json.object(
                    "templates",
                    file.templates().stream().map(InspectCommand::json).toList()));
        } else {
            if (!file.notation().isEmpty()) {
                console.print("Notation: " + file.notation());
            }
            file.templates().forEach(this::describe);
        }
        file.notices().forEach(notice -> console.notice(notice.toString()));
        if (file.notation().isEmpty()) {
            console.notice(TemplateArgument.noBlanks(argument));
        }
    }

    private void describe(Template template) {
        int asked = template.questions().size();
        List<Blank> blanks = template.blanks();
        console.print(Style.BOLD
                .on(template.title().isEmpty() ? "Untitled" : template.title())
                .then(": " + Plural.of(blanks.size(), "blank") + ", " + Plural.of(asked, "word") + " to ask for"));
        int column =
                blanks.stream().mapToInt(blank -> name(blank).length()).max().orElse(0);
        int seen = 0;
        for (Piece piece : template.unfilled().pieces()) {
            if (piece instanceof Piece.Word word) {
                Blank blank = word.blank();
                boolean reused = word.question() < seen;
                seen = Math.max(seen, word.question() + 1);
                console.print(Style.DIM
                        .on(String.format("%4d  ", word.question() + 1))
                        .then(name(blank) + " ".repeat(2 + column - name(blank).length()))
                        .then(Style.ACCENT.on(
                                blank.category().map(Category::name).orElse("not a known category")))
                        .then(Style.DIM.on(reused ? " (the same word again)" : "")));
            }
        }
    }

    private static String name(Blank blank) {
        return blank.label() + blank.number() + blank.form().suffix();
    }

    private static Object json(Template template) {
        return Json.object(
                "title",
                template.title(),
                "blanks",
                template.blanks().stream().map(InspectCommand::json).toList());
    }

    private static Object json(Blank blank) {
        return Json.object(
                "label",
                blank.label() + blank.number(),
                "category",
                blank.category().map(Category::id));
    }
}
