package parlour.web.lan;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** The numbered addresses that have gone on pupils' cards, newest first, so that a change can be explained. */
public record PrintedAddresses(Path file) {
    private static final String HEADING = "version 1";
    private static final int MOST = 5;
    private static final int LONGEST_FILE = 1 << 12;
    private static final Pattern NUMBERED = Pattern.compile("http://\\d{1,3}(\\.\\d{1,3}){3}(:\\d{1,5})?");

    /** Notes one, if it is of the kind that can change. */
    public void note(String url) {
        if (NUMBERED.matcher(url).matches()) {
            write(Stream.concat(Stream.of(url), all().stream()).distinct().limit(MOST));
        }
    }

    /** Those that are not among the present ones. */
    public List<String> otherThan(List<String> present) {
        return all().stream().filter(url -> !present.contains(url)).toList();
    }

    /** Forgets those that are not among the present ones. */
    public void keepOnly(List<String> present) {
        write(all().stream().filter(present::contains));
    }

    /** The port on the newest cards. */
    public Optional<Integer> port() {
        return all().stream()
                .findFirst()
                .map(url -> URI.create(url).getPort())
                .filter(port -> port > 0 && port < 1 << 16);
    }

    private List<String> all() {
        try {
            return Files.exists(file)
                    ? TextFiles.read(file, LONGEST_FILE)
                            .lines()
                            .map(String::strip)
                            .filter(NUMBERED.asMatchPredicate())
                            .filter(url -> URI.create(url).getHost() != null)
                            .toList()
                    : List.of();
        } catch (BadInputException unreadable) {
            return List.of();
        }
    }

    private void write(Stream<String> urls) {
        try {
            TextFiles.write(
                    file,
                    String.join("\n", Stream.concat(Stream.of(HEADING), urls).toList()) + "\n");
        } catch (BadInputException diskFull) {
            // Only an explanation is lost, which is no reason to refuse the cards.
        }
    }
}
