package parlour.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** The files that ship inside Parlour, named by their path under {@code src/main/resources/parlour}. */
public final class Resources {
    private Resources() {}

    /** The bytes of a resource that a build may lack. A name that starts with a slash is a library's resource. */
    public static Optional<byte[]> find(String name) {
        try (InputStream in = Resources.class.getResourceAsStream(name.startsWith("/") ? name : "/parlour/" + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of a resource that every build has. */
    public static String text(String name) {
        byte[] bytes = find(name).orElseThrow(() -> new IllegalStateException("No resource called " + name));
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** The lines of a list, without blank ones and without comments, which start with {@code #}. */
    public static List<String> lines(String name) {
        return text(name)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }
}
