package parlour.web;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** Builds addresses in which users' text stays text. */
public final class Links {
    private Links() {}

    /** A URL as a browser lets people type it. */
    public static String typed(String url) {
        return url.replaceFirst("^https?://", "");
    }

    /** Text as one segment of a path. */
    public static String segment(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** A path with a query of names and values in turn. Empty values are left out. */
    public static String of(String path, String... namesAndValues) {
        StringBuilder link = new StringBuilder(path);
        for (int i = 0; i + 1 < namesAndValues.length; i += 2) {
            if (!namesAndValues[i + 1].isEmpty()) {
                link.append(link.indexOf("?") < 0 ? '?' : '&')
                        .append(namesAndValues[i])
                        .append('=')
                        .append(URLEncoder.encode(namesAndValues[i + 1], StandardCharsets.UTF_8));
            }
        }
        return link.toString();
    }
}
