package parlour.cli;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import parlour.pdf.Paper;
import picocli.CommandLine.Option;

/** The {@code --paper} option of the commands that print. */
public final class PaperOption {
    @Option(
            names = "--paper",
            paramLabel = "a4|letter",
            description = "The paper size of a PDF (default: your country's).")
    private @Nullable Paper paper;

    /** The size that was asked for, or else the usual one here. */
    public Paper size(Console console) {
        // Java takes the "C" locale for American, though it says nothing about where the printer is.
        boolean unknown = console.variable("LC_ALL")
                .or(() -> console.variable("LANG"))
                .filter(name -> name.matches("C|C\\..*|POSIX"))
                .isPresent();
        return paper != null ? paper : unknown ? Paper.A4 : Paper.usualIn(Locale.getDefault());
    }
}
