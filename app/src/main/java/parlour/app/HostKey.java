package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import parlour.library.Home;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** The secret that makes someone the host. */
public record HostKey(String text) {
    private static final int LONGEST_FILE = 1 << 10;

    public HostKey {
        text = text.strip();
        if (text.isEmpty()) {
            throw new BadInputException("The host key is empty. Set PARLOUR_HOST_KEY to something long, or unset it.");
        }
    }

    /** The key in a home, which is made on first use in a file that only its owner can read. */
    public static HostKey keptIn(Home home) {
        Path file = home.create().hostKey();
        if (!Files.exists(file)) {
            create(file, home.folder());
        }
        String kept = TextFiles.read(file, LONGEST_FILE);
        if (kept.isBlank()) {
            throw new BadInputException(file + " is empty. Delete it, and Parlour will make a new host key.");
        }
        return new HostKey(kept);
    }

    /** Whether a guess is this key. The time taken says nothing of how near it came. */
    public boolean matches(String guess) {
        return MessageDigest.isEqual(guess.strip().getBytes(UTF_8), text.getBytes(UTF_8));
    }

    /** Never the key, lest it reach a log. */
    @Override
    public String toString() {
        return "HostKey";
    }

    private static void create(Path file, Path folder) {
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        try {
            // A temporary file is born readable by its owner alone, and moving it keeps that.
            Path draft = Files.createTempFile(folder, ".", ".tmp");
            try {
                Files.move(Files.writeString(draft, HexFormat.of().formatHex(random) + "\n"), file);
            } catch (FileAlreadyExistsException anotherServerWasFirst) {
                Files.delete(draft);
            }
        } catch (IOException e) {
            throw TextFiles.cannotWrite(file.toString(), e);
        }
    }
}
