package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.library.Home;
import parlour.text.Decoding;
import parlour.text.Json;
import parlour.text.Printable;
import parlour.text.TextFiles;
import parlour.text.TooLargeException;

/**
 * Everything that a command reads and writes. Results go to standard output and notices to standard error, in UTF-8,
 * with control characters made visible. Colour, wrapping, pauses and progress happen only on a terminal.
 */
public final class Console implements AutoCloseable {
    private static final int USUAL_WIDTH = 80;
    private static final int LONGEST_LINE = 1 << 20;
    private static final long PROGRESS_GAP_NANOS = 100_000_000;
    private static final String ERASE_LINE = "\r\033[K";

    private final InputStream in;
    private final StandardOutput out;
    private final PrintStream err;
    private final Map<String, String> environment;
    private final Terminals terminals;
    private @Nullable Keyboard keyboard;
    private boolean progressShown;
    private long progressDue = System.nanoTime();

    /** A console on streams that are not terminals. */
    public Console(InputStream in, OutputStream out, OutputStream err, Map<String, String> environment) {
        this(in, out, err, environment, Terminals.NONE);
    }

    Console(InputStream in, OutputStream out, OutputStream err, Map<String, String> environment, Terminals terminals) {
        this.in = new BufferedInputStream(in);
        this.out = new StandardOutput(out);
        this.err = new PrintStream(err, true, UTF_8);
        this.environment = environment;
        this.terminals = terminals;
    }

    /** Prints a line of prose, wrapped on a terminal. */
    public void say(String line) {
        say(Styled.plain(line));
    }

    /** Prints a line of prose, wrapped on a terminal. */
    public void say(Styled line) {
        say(line, 0);
    }

    /** Prints a line of prose, wrapped on a terminal with its later rows indented. */
    public void say(Styled line, int hangingIndent) {
        String text = line.render(hasColour());
        send((terminals.output() ? Wrapping.wrap(text, width() - 1, hangingIndent) : text) + "\n");
    }

    /** Prints a line that is never wrapped. */
    public void print(String line) {
        write(line + "\n");
    }

    /** Prints a line that is never wrapped. */
    public void print(Styled line) {
        send(line.render(hasColour()) + "\n");
    }

    /** Prints text without ending the line. */
    public void write(String text) {
        send(Printable.of(text));
    }

    /** Prints anything that {@link Json#write} takes, and ends the line. */
    public void json(Object value) {
        try {
            Json.write(value, this::send);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        send("\n");
    }

    /** Prints a line on standard error. */
    public void notice(String line) {
        flush();
        err.println(Printable.of(line));
    }

    /** Shows how far work has got, on one line that the next output erases. Cheap enough to call often. */
    public synchronized void progress(String line) {
        if (terminals.error() && !isDumb() && System.nanoTime() - progressDue >= 0) {
            progressDue = System.nanoTime() + PROGRESS_GAP_NANOS;
            progressShown = true;
            // With wrapping off, a line too long for the window can still be erased.
            err.print(ERASE_LINE + "\033[?7l" + Printable.of(line) + "\033[?7h");
        }
    }

    /** Asks for a line. Empty at the end of input and after Ctrl-C. */
    public Optional<String> ask(String prompt) {
        return ask(prompt, List.of());
    }

    /** As {@link #ask(String)}, with words that the Tab key completes. */
    public Optional<String> ask(String prompt, Collection<String> completions) {
        if (isTerminal()) {
            flush();
            return keyboard().readLine(Printable.of(prompt), completions);
        }
        write(prompt);
        Optional<String> answer = readLine();
        write("\n");
        return answer;
    }

    /** As {@link #ask(String)}, but when piped the prompt goes to standard error and stays out of the result. */
    public Optional<String> askAside(String prompt) {
        if (isTerminal()) {
            return ask(prompt);
        }
        flush();
        err.print(Printable.of(prompt));
        Optional<String> answer = readLine();
        if (!terminals.input() || answer.isEmpty()) {
            err.println();
        }
        return answer;
    }

    /** Reads a line with no prompt and no editing. Empty at the end of input. */
    public Optional<String> readLine() {
        flush();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            int next = in.read();
            if (next < 0) {
                return Optional.empty();
            }
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.size() == LONGEST_LINE) {
                    throw TooLargeException.over("A line of input", LONGEST_LINE);
                }
                line.write(next);
            }
        } catch (IOException e) {
            throw TextFiles.cannotRead("standard input", e);
        }
        String text = Decoding.lenientUtf8(line.toByteArray(), 0, line.size());
        return Optional.of(text.replace("\uFEFF", "").replace("\r", ""));
    }

    /** The text of a file of at most {@code limit} bytes, or of standard input if it is called {@code -}. */
    public String read(String file, int limit) {
        return file.equals("-") ? TextFiles.read(in, "standard input", limit) : TextFiles.read(Path.of(file), limit);
    }

    /** On a terminal, waits until the time is up or a key is pressed. */
    public void pause(Duration time) {
        if (isTerminal() && !time.isZero()) {
            flush();
            keyboard().pause(time);
        }
    }

    /** On a terminal, wipes the screen. */
    public void clear() {
        if (terminals.output() && !isDumb()) {
            send("\033[2J\033[H");
        }
    }

    /** Whether a person is both typing and reading at a terminal. */
    public boolean isTerminal() {
        return terminals.input() && terminals.output();
    }

    /** The number of columns that a line may take. */
    public int width() {
        int columns = isTerminal() ? keyboard().width() : 0;
        return columns > 0 ? Math.max(20, columns) : USUAL_WIDTH;
    }

    /** Where the user's files are kept. */
    public Home home() {
        return Home.from(environment);
    }

    /** An environment variable, if it is set and not empty. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Standard input, as bytes. */
    public InputStream in() {
        return in;
    }

    /** Standard output, for a format that does its own escaping. Closing it only flushes it. */
    public OutputStream out() {
        flush();
        return out;
    }

    /** Sends on whatever is waiting in the buffer. */
    public void flush() {
        eraseProgress();
        out.flush();
    }

    @Override
    public void close() {
        try {
            flush();
        } finally {
            if (keyboard != null) {
                keyboard.close();
            }
        }
    }

    boolean hasColour() {
        return terminals.output() && !isDumb() && variable("NO_COLOR").isEmpty();
    }

    private boolean isDumb() {
        return "dumb".equals(environment.get("TERM"));
    }

    private void send(String rendered) {
        byte[] bytes = rendered.getBytes(UTF_8);
        out.write(bytes, 0, bytes.length);
        if (terminals.output()) {
            flush();
        }
    }

    private synchronized void eraseProgress() {
        if (progressShown) {
            progressShown = false;
            err.print(ERASE_LINE);
        }
    }

    private Keyboard keyboard() {
        if (keyboard == null) {
            keyboard = new Keyboard();
        }
        return keyboard;
    }
}
