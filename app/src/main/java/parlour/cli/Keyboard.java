package parlour.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** A person at a terminal: line editing, completion and skippable pauses. The one home of JLine's terminal. */
final class Keyboard implements AutoCloseable {
    private static final int REST_OF_KEY_MILLIS = 15;
    private static final int INTERRUPTED = 130;

    private final Terminal terminal;
    private final LineReader reader;
    private Collection<String> completions = List.of();

    Keyboard() {
        try {
            // Probing for grapheme clusters would write a query to the terminal and swallow what is typed meanwhile.
            terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .graphemeCluster(false)
                    .signalHandler(Keyboard::onSignal)
                    .encoding(StandardCharsets.UTF_8)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        // An answer is not a shell command: quotes, backslashes and "!" are ordinary characters.
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .completer((ignored, line, found) -> complete(line, found))
                .build();
    }

    /** Offers every completion, unless the words before the cursor begin one: then it offers the rest of that. */
    private void complete(ParsedLine line, List<Candidate> found) {
        String typed = line.line().substring(0, line.cursor());
        int wordStart = line.cursor() - line.wordCursor();
        for (String phrase : completions) {
            for (int rest = phrase.indexOf(' ') + 1; rest > 0; rest = phrase.indexOf(' ', rest) + 1) {
                if (typed.regionMatches(true, wordStart - rest, phrase, 0, rest + line.wordCursor())) {
                    found.add(new Candidate(phrase.substring(rest)));
                }
            }
        }
        if (found.isEmpty()) {
            String sign = line.word().startsWith("-") ? "-" : "";
            completions.forEach(word -> found.add(new Candidate(sign + word)));
        }
    }

    /** The line typed, or empty after Ctrl-C or Ctrl-D. */
    Optional<String> readLine(String prompt, Collection<String> words) {
        completions = words;
        try {
            return Optional.of(reader.readLine(prompt.replace("%", "%%")));
        } catch (UserInterruptException | EndOfFileException e) {
            return Optional.empty();
        }
    }

    /** Waits until the time is up or a key is pressed. The key is swallowed, so that it answers nothing. */
    void pause(Duration time) {
        Attributes before = terminal.enterRawMode();
        try {
            Attributes waiting = terminal.getAttributes();
            waiting.setLocalFlag(Attributes.LocalFlag.ISIG, true);
            terminal.setAttributes(waiting);
            int key = terminal.reader().read(Math.max(1, time.toMillis()));
            while (key >= 0) {
                key = terminal.reader().read(REST_OF_KEY_MILLIS);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            terminal.setAttributes(before);
        }
    }

    /** Left to JLine, Ctrl-C would kill the process outright, before the shutdown hook that restores the terminal. */
    private static void onSignal(Terminal.Signal signal) {
        if (signal == Terminal.Signal.INT || signal == Terminal.Signal.QUIT) {
            Runtime.getRuntime().exit(INTERRUPTED);
        }
    }

    /** The number of columns, or 0 if the terminal does not say. */
    int width() {
        return terminal.getSize().getColumns();
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
