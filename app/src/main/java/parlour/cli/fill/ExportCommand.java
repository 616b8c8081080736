package parlour.cli.fill;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.cli.OutputFile;
import parlour.fill.Template;
import parlour.library.Library;
import parlour.library.TemplateShelf;
import parlour.offline.FillPack;
import parlour.text.Writable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Writes fill-ins as one page that plays offline. */
@Command(
        name = "export",
        description = {
            "Make one HTML file that plays fill-ins in any browser, offline.",
            "A text with no blanks has some chosen for it, as by fill make."
        },
        footer = {
            "",
            "Example:",
            "  parlour fill export --all -o car-ride.html",
            "  parlour fill export passage.txt --cloze --word-bank -o homework.html"
        })
final class ExportCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private Selection selection;

    @Option(names = "--all", description = "Add every template in the library.")
    private boolean all;

    @Mixin
    private SeedOption seed;

    @Mixin
    private OutputFile output;

    @Mixin
    private LibraryOption library;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (selection.isEmpty() && !all) {
            throw new ParameterException(
                    spec.commandLine(), "Name a template or a text, or pick some with --tag or --all.");
        }
        if (output.named()
                .filter(file -> !file.toString().matches("(?i)-|.*\\.html?"))
                .isPresent()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "An export is a web page, so its name must end in .html. For a PDF, use fill print.");
        }
        Library opened = library.open();
        TemplateShelf shelf = new TemplateShelf(opened);
        Set<Template> templates = new LinkedHashSet<>(selection.read(console, opened, false, seed.random()));
        if (selection.wantsWordBank() && templates.stream().noneMatch(Template::isCloze)) {
            throw new ParameterException(spec.commandLine(), "On screen, only a --cloze has a word bank.");
        }
        if (all) {
            shelf.all().forEach(shelved -> templates.add(shelved.template()));
            shelf.problems().forEach(console::notice);
        }
        List<Template> chosen = List.copyOf(templates);
        Writable page = new FillPack(chosen, selection.levels(), shelf.dictionary())
                .page()
                .assemble();
        Path usual =
                Path.of((chosen.size() > 1 ? "fill-ins" : PrintCommand.fileName(chosen.get(0), "fill-in")) + ".html");
        output.write(console, usual, page);
    }
}
