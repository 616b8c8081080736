package parlour.offline;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.text.Decoding;

/** Reads assets into the forms that they take inside a page, and remembers which were asked for. */
final class Inlining {
    private static final Pattern FONT_FACE = Pattern.compile("@font-face\\s*+\\{[^}]*+}");
    private static final Pattern URL = Pattern.compile("url\\(\"(?!data:|#)([^\"]++)\"\\)");

    private final Set<String> read = new LinkedHashSet<>();

    Set<String> read() {
        return read;
    }

    /** The text of an asset, with the line ends that a browser will see, since the policy has a hash of it. */
    String text(String asset) {
        read.add(asset);
        return Decoding.withPlainLineEnds(new String(bytes(asset), StandardCharsets.UTF_8));
    }

    String dataUrl(String asset) {
        read.add(asset);
        return "data:" + Assets.type(asset) + ";base64," + Base64.getEncoder().encodeToString(bytes(asset));
    }

    /** Some style sheets as one. A font that this build lacks is left out, and the page falls back on the system's. */
    String styles(Collection<String> sheets, boolean fonts) {
        StringBuilder all = new StringBuilder();
        for (String sheet : sheets) {
            String css = FONT_FACE
                    .matcher(text(sheet))
                    .replaceAll(face ->
                            fonts && isPresent(sheet, face.group()) ? Matcher.quoteReplacement(face.group()) : "");
            all.append('\n')
                    .append(URL.matcher(css)
                            .replaceAll(url -> "url(\"" + dataUrl(Assets.resolve(sheet, url.group(1))) + "\")"));
        }
        return all.toString();
    }

    private static byte[] bytes(String asset) {
        return Assets.find(asset).orElseThrow(() -> new IllegalStateException("No asset called " + asset));
    }

    private static boolean isPresent(String sheet, String rule) {
        return URL.matcher(rule)
                .results()
                .allMatch(
                        url -> Assets.find(Assets.resolve(sheet, url.group(1))).isPresent());
    }
}
