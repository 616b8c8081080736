package parlour.text;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.UUID;

/** Reads and writes whole files. Every failure is a {@link BadInputException} that names the file. */
public final class TextFiles {
    private TextFiles() {}

    /** The text of a file of at most {@code limit} bytes, in any usual encoding, with LF line ends. */
    public static String read(Path file, int limit) {
        return Decoding.plainText(readBytes(file, limit), file.toString());
    }

    /** As {@link #read(Path, int)}, for a stream that errors call {@code name}. */
    public static String read(InputStream in, String name, int limit) {
        return Decoding.plainText(readBytes(in, name, limit), name);
    }

    /** The bytes of a file of at most {@code limit} bytes. */
    public static byte[] readBytes(Path file, int limit) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder, not a file.");
        }
        try {
            // A pipe has no size, and reading what has none takes twice the memory.
            if (!Files.isRegularFile(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    return readBytes(in, file.toString(), limit);
                }
            } else if (Files.size(file) > limit) {
                throw TooLargeException.over(file.toString(), limit);
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw cannotRead(file.toString(), e);
        }
    }

    /** As {@link #readBytes(Path, int)}, for a stream that errors call {@code name}. */
    public static byte[] readBytes(InputStream in, String name, int limit) {
        try {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw TooLargeException.over(name, limit);
            }
            return bytes;
        } catch (IOException e) {
            throw cannotRead(name, e);
        }
    }

    /** Replaces a file with UTF-8 text, atomically. */
    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Replaces a file atomically: a crash or a full disk leaves the old one whole. */
    public static void write(Path file, Writable content) {
        try {
            if (!Files.exists(file)) {
                replace(file, content);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A device or a pipe must be written through, never swapped for a file.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw cannotWrite(file.toString(), e);
        }
    }

    private static void replace(Path file, Writable content) throws IOException {
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                if (channel.isOpen()) {
                    channel.force(true);
                }
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Explains why the named file could not be read. */
    public static BadInputException cannotRead(String name, IOException cause) {
        return new BadInputException("Cannot read " + name + ": " + reason(cause, "there is no such file"), cause);
    }

    /** Explains why the named file could not be written. */
    public static BadInputException cannotWrite(String name, IOException cause) {
        return new BadInputException("Cannot write " + name + ": " + reason(cause, "its folder does not exist"), cause);
    }

    private static String reason(IOException cause, String whenMissing) {
        if (cause instanceof NoSuchFileException) {
            return whenMissing + ".";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied.";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return reason == null ? "something else is in the way." : reason + ".";
    }
}
