package parlour.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.text.AlreadyExistsException;
import parlour.text.TextFiles;
import parlour.text.Writable;
import picocli.CommandLine.Option;

/** The {@code -o} and {@code --force} options of a command that makes a file. */
public final class OutputFile {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write, or - for standard output.")
    private @Nullable Path file;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    /** The file that was named, if any. */
    public Optional<Path> named() {
        return Optional.ofNullable(file);
    }

    /** Writes to the named file, or else to {@code usual}, or else to standard output, and says which file it was. */
    public void write(Console console, @Nullable Path usual, Writable content) {
        Path target = file == null ? usual : file;
        if (target == null || target.toString().equals("-")) {
            try {
                content.writeTo(console.out());
            } catch (IOException e) {
                throw TextFiles.cannotWrite("the results", e);
            }
            return;
        }
        if (!force && Files.isRegularFile(target)) {
            throw new AlreadyExistsException(target + " already exists. Add --force to replace it.");
        }
        TextFiles.write(target, content);
        console.notice("Wrote " + target + ".");
    }
}
