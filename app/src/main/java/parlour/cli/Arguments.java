package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Recovers the command's arguments where Java, in the C locale, has lost every character outside ASCII. */
final class Arguments {
    private Arguments() {}

    static String[] asTyped(String[] given) {
        if (String.join("", given).indexOf('\uFFFD') < 0) {
            return given;
        }
        try {
            String[] whole = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8).split("\0", -1);
            int end = whole.length - 1;
            return end > given.length ? Arrays.copyOfRange(whole, end - given.length, end) : given;
        } catch (IOException e) {
            return given;
        }
    }
}
