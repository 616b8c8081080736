package parlour.cli.fill;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.cli.Style;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the library's templates. */
@Command(
        name = "list",
        description = "List the templates, by theme.",
        footer = {"", "Example:", "  parlour fill list --tag computers"})
final class ListCommand implements Runnable {
    private static final int WIDEST_COLUMN = 32;

    private final Console console;

    @Option(names = "--tag", paramLabel = "TAG", description = "List only the templates with this tag.")
    private @Nullable String tag;

    @Mixin
    private LibraryOption library;

    ListCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        TemplateShelf shelf = new TemplateShelf(library.open());
        List<ShelvedTemplate> templates = tag == null ? shelf.all() : shelf.tagged(tag);
        int column = Math.min(
                WIDEST_COLUMN,
                templates.stream()
                        .mapToInt(shelved -> shelved.name().length())
                        .max()
                        .orElse(0));
        TemplateShelf.byTheme(templates).forEach((theme, themed) -> {
            console.print(Style.BOLD.on(theme));
            for (ShelvedTemplate shelved : themed) {
                console.print(Style.ACCENT
                        .on("  " + shelved.name())
                        .then(" ".repeat(2 + Math.max(0, column - shelved.name().length())))
                        .then(shelved.template().title())
                        .then(Style.DIM.on(" (" + Plural.of(shelved.questions().size(), "word") + ")")));
            }
        });
        shelf.problems().forEach(console::notice);
    }
}
