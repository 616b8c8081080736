package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Recovers the command's arguments where they could not reach Java whole. */
final class Arguments {
    private Arguments() {}

    static String[] asTyped(String[] given, Map<String, String> environment) {
        String escaped = environment.get("PARLOUR_ARGUMENTS");
        if (given.length == 0 && escaped != null) {
            return fromPowerShell(escaped);
        }
        return String.join("", given).indexOf('\uFFFD') < 0 ? given : fromLinux(given);
    }

    /** parlour.ps1 escapes each argument as in a URL, and ends it with an ampersand. */
    private static String[] fromPowerShell(String escaped) {
        String[] pieces = escaped.split("&", -1);
        return Arrays.stream(pieces, 0, pieces.length - 1)
                .map(piece -> URLDecoder.decode(piece, UTF_8))
                .toArray(String[]::new);
    }

    /** In the C locale, Java has lost every character outside ASCII. */
    private static String[] fromLinux(String[] given) {
        try {
            String[] whole = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8).split("\0", -1);
            int end = whole.length - 1;
            return end > given.length ? Arrays.copyOfRange(whole, end - given.length, end) : given;
        } catch (IOException e) {
            return given;
        }
    }
}
