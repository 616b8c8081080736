package parlour.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.InvalidPathException;
import java.time.Clock;
import parlour.app.ErrorLog;
import parlour.text.BadInputException;
import parlour.text.UnavailableException;

/** Starts Parlour, and turns whatever stops a command into a plain message and an exit status. */
public final class Main {
    private Main() {}

    /** Runs the command that the arguments name, and exits. */
    public static void main(String[] args) {
        // Libraries log through java.util.logging. Naming a class as its configuration silences it without loading it.
        System.setProperty("java.util.logging.config.class", "java.lang.Object");
        // No option has such a type, and picocli would load each of them by reflection.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        // Each of a server's threads would keep a buffer as large as the largest file that it had read or written.
        System.setProperty("jdk.nio.maxCachedBufferSize", "262144");
        System.setProperty("java.awt.headless", "true");
        Console console = new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                Terminals.ofThisProcess());
        System.exit(run(console, Arguments.asTyped(args, System.getenv())));
    }

    /** Runs one command, closes the console, and returns the exit status: 0 done, 1 bad input, 2 usage. */
    public static int run(Console console, String... args) {
        try (console) {
            return Commands.execute(console, args);
        } catch (StandardOutput.ReaderLeft e) {
            return 0;
        } catch (BadInputException | UnavailableException e) {
            console.notice(String.valueOf(e.getMessage()));
        } catch (InvalidPathException e) {
            console.notice("\"" + e.getInput() + "\" cannot be the name of a file here."
                    + " If it has accents, set LC_ALL=C.UTF-8 and try again.");
        } catch (OutOfMemoryError e) {
            console.notice("Parlour ran out of memory. Allow it more with PARLOUR_JAVA_OPTS=-Xmx4g.");
        } catch (RuntimeException | StackOverflowError e) {
            String reference = new ErrorLog(console.home(), Clock.systemUTC()).record("a command", e);
            console.notice("Sorry, something went wrong inside Parlour. The details are in "
                    + console.home().log() + " under " + reference + ".");
        }
        return 1;
    }
}
