package parlour.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Which of the standard streams lead to a terminal. Found without JLine, which a piped command never loads. */
record Terminals(boolean input, boolean output, boolean error) {
    static final Terminals NONE = new Terminals(false, false, false);

    static Terminals ofThisProcess() {
        try {
            return new Terminals(isTerminal(0), isTerminal(1), isTerminal(2));
        } catch (IOException | UnsupportedOperationException e) {
            // Outside Linux, Java tells only whether input and output are both on a terminal.
            boolean all = hasConsole();
            return new Terminals(all, all, all);
        }
    }

    private static boolean isTerminal(int descriptor) throws IOException {
        String device = Files.readSymbolicLink(Path.of("/proc/self/fd", Integer.toString(descriptor)))
                .toString();
        return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        java.io.Console console = System.console();
        try {
            // From Java 22 a piped process may have a console too, and a new method tells them apart.
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
