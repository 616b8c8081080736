package parlour.cli;

import picocli.CommandLine.Option;

/** The {@code --format} option of a command that answers either people or programs. */
public final class FormatOption {
    private enum Format {
        TEXT,
        JSON
    }

    @Option(names = "--format", paramLabel = "text|json", description = "How to write the result (default: text).")
    private Format format = Format.TEXT;

    /** Whether JSON was asked for. */
    public boolean isJson() {
        return format == Format.JSON;
    }
}
