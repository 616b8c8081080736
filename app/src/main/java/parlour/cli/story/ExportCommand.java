package parlour.cli.story;

import java.nio.file.Path;
import java.util.Locale;
import parlour.cli.Console;
import parlour.cli.OutputFile;
import parlour.cli.PaperOption;
import parlour.offline.StoryExport;
import parlour.pdf.Printout;
import parlour.story.files.FileNames;
import parlour.story.files.Publication;
import parlour.story.print.Gamebooks;
import parlour.text.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code parlour story export}. */
@Command(
        name = "export",
        description = {
            "Write a story as one file that plays without Parlour, pictures and sound included.",
            "A name that ends in .html gives a page for any browser, and .zip the same page as itch.io takes it.",
            "A name that ends in .pdf gives a gamebook to print, with numbered sections."
        },
        footer = {
            "",
            "Examples:",
            "  parlour story export gull-rock",
            "  parlour story export cave.ink -o cave.zip",
            "  parlour story export cave.ink -o cave.pdf",
        })
final class ExportCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoryArgument story;

    @Mixin
    private OutputFile output;

    @Mixin
    private PaperOption paper;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        String named = output.named().map(Path::toString).orElse("-");
        String kind = named.equals("-") ? "html" : FileNames.extension(named).toLowerCase(Locale.ROOT);
        switch (kind) {
            case "html", "htm", "zip" -> writePage(story.locate(), kind.equals("zip"));
            case "pdf" -> writeBook(story.locate());
            default ->
                throw new ParameterException(
                        spec.commandLine(),
                        "The name after -o says what to make, and must end in .html, .zip or .pdf."
                                + " For ink JSON, use \"parlour story compile\".");
        }
    }

    private void writeBook(StoryFile file) {
        console.progress("Working out the sections…");
        Printout book =
                Gamebooks.print(Publication.of(file.files(), file.name()), paper.size(console), Language.ENGLISH);
        output.write(console, Path.of(file.name() + ".pdf"), book);
        book.notices().forEach(notice -> console.notice(notice.toString()));
    }

    private void writePage(StoryFile file, boolean zipped) {
        StoryExport export = StoryExport.of(file.files(), file.name());
        output.write(console, Path.of(file.name() + ".html"), zipped ? export.zip() : export.html());
        export.notes().forEach(note -> console.notice(note.toString()));
    }
}
