package parlour.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.library.CatalogShelf;
import parlour.text.NotFoundException;
import parlour.text.TextFiles;

/**
 * Keeps an uploaded list between its preview and its import. It waits as a hidden file in the library, which every
 * server of a cluster can reach.
 */
public final class CatalogUploads {
    /** The most bytes that an upload may be, packed or unpacked. */
    public static final int LIMIT = 64 << 20;

    private static final String PREFIX = ".upload-";
    private static final Pattern TOKEN = Pattern.compile("\\d{1,18}-[-0-9a-f]{36}");
    private static final int MOST_WAITING = 4;
    private static final Duration LONGEST_WAIT = Duration.ofDays(1);

    private final CatalogShelf shelf;
    private final Clock clock;

    public CatalogUploads(CatalogShelf shelf, Clock clock) {
        this.shelf = shelf;
        this.clock = clock;
    }

    /** Keeps some bytes and closes them, and returns the token that finds them again. */
    public String keep(InputStream bytes) {
        String token = clock.millis() + "-" + UUID.randomUUID();
        try (bytes) {
            Files.createDirectories(shelf.folder());
            sweep(MOST_WAITING - 1);
            TextFiles.write(shelf.folder().resolve(PREFIX + token), bytes::transferTo);
            return token;
        } catch (IOException e) {
            throw TextFiles.cannotWrite("the upload", e);
        }
    }

    /** The file that a token stands for. */
    public Path find(String token) {
        if (!TOKEN.matcher(token).matches() || !Files.exists(shelf.folder().resolve(PREFIX + token))) {
            throw new NotFoundException("That upload is no longer here. Please choose the file again.");
        }
        return shelf.folder().resolve(PREFIX + token);
    }

    /** Throws an upload away. */
    public void discard(String token) {
        try {
            Files.deleteIfExists(find(token));
        } catch (IOException e) {
            throw TextFiles.cannotWrite("the upload", e);
        }
    }

    private void sweep(int kept) throws IOException {
        List<String> tokens;
        try (Stream<Path> files = Files.list(shelf.folder())) {
            tokens = files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.startsWith(PREFIX))
                    .map(name -> name.substring(PREFIX.length()))
                    .filter(TOKEN.asMatchPredicate())
                    .sorted(Comparator.comparingLong(CatalogUploads::uploaded).reversed())
                    .toList();
        }
        for (int i = 0; i < tokens.size(); i++) {
            if (i >= kept || clock.millis() - uploaded(tokens.get(i)) > LONGEST_WAIT.toMillis()) {
                Files.deleteIfExists(shelf.folder().resolve(PREFIX + tokens.get(i)));
            }
        }
    }

    private static long uploaded(String token) {
        return Long.parseLong(token.substring(0, token.indexOf('-')));
    }
}
