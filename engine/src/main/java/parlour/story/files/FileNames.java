package parlour.story.files;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The names of a story's files, which are paths from the main file's folder with {@code /} between their steps. */
public final class FileNames {
    private static final int LONGEST = 120;

    private FileNames() {}

    /** A path as an author wrote it, without backslashes, {@code ./}, or any {@code ..} that can be worked out. */
    public static String normalise(String written) {
        String path = written.replace('\\', '/');
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.equals(".") && !step.isEmpty()) {
                steps.add(step);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", steps);
    }

    /** Where an INCLUDE in the file {@code from} looks, in order: beside the main file, then beside its own. */
    public static List<String> placesOfInclude(String from, String written) {
        return Stream.of(written, folder(from) + written)
                .map(FileNames::normalise)
                .distinct()
                .toList();
    }

    /** The folder of a name with its final slash, or nothing for a file at the top. */
    public static String folder(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** A name without its folder. */
    public static String base(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** A name without its folder or extension. */
    public static String stem(String name) {
        String base = base(name);
        return base.lastIndexOf('.') > 0 ? base.substring(0, base.lastIndexOf('.')) : base;
    }

    /** What follows the last dot, in lower case, or nothing. */
    public static String extension(String name) {
        String base = base(name);
        return base.indexOf('.') < 0
                ? ""
                : base.substring(base.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Whether a name is safe as a path on any system, and stays inside the story's folder. */
    public static boolean isPortable(String name) {
        return name.length() <= LONGEST
                && name.chars().noneMatch(c -> Character.isISOControl(c) || "<>:\"\\|?*".indexOf(c) >= 0)
                && Stream.of(name.split("/", -1))
                        .noneMatch(step -> step.isBlank() || step.startsWith(".") || step.endsWith("."));
    }

    /** A path as a browser would ask for it: {@code %20} and its like decoded, and no {@code ?v=2} at the end. */
    public static String fromAddress(String address) {
        return normalise(decoded(address.indexOf('?') < 0 ? address : address.substring(0, address.indexOf('?'))));
    }

    /** Part of an address with {@code %20} and its like decoded. */
    public static String decoded(String encoded) {
        byte[] bytes = encoded.getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        for (int at = 0; at < bytes.length; at++) {
            boolean escape =
                    bytes[at] == '%' && at + 2 < bytes.length && hex(bytes[at + 1]) >= 0 && hex(bytes[at + 2]) >= 0;
            decoded.write(escape ? hex(bytes[at + 1]) * 16 + hex(bytes[at + 2]) : bytes[at]);
            at += escape ? 2 : 0;
        }
        return new String(decoded.toByteArray(), StandardCharsets.UTF_8);
    }

    private static int hex(byte digit) {
        return digit < 0 ? -1 : Character.digit((char) digit, 16);
    }
}
