package parlour.offline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import parlour.text.Resources;

/** The scripts, styles, pictures and fonts of Parlour's pages, named as they are served under {@code /assets/}. */
public final class Assets {
    private static final String SERVED = "/assets/";
    private static final String ACE = "/META-INF/resources/webjars/ace/1.23.4/";

    private Assets() {}

    /** The bytes of an asset such as {@code site/parlour.css}, if this build has it. */
    public static Optional<byte[]> find(String name) {
        String file = name.substring(name.indexOf('/') + 1);
        if (name.startsWith("ace/")) {
            return Resources.find(ACE + (file.startsWith("css/") ? "" : "src-min-noconflict/") + file);
        }
        return Resources.find(name.startsWith("fonts/") ? name : "assets/" + name);
    }

    /** The media type of an asset. */
    public static String type(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "css" -> "text/css;charset=utf-8";
            case "js" -> "text/javascript;charset=utf-8";
            case "svg" -> "image/svg+xml";
            case "png" -> "image/png";
            case "ttf" -> "font/ttf";
            case "woff2" -> "font/woff2";
            default -> "application/octet-stream";
        };
    }

    /** The asset that another refers to, by a relative address or one under {@code /assets/}. */
    static String resolve(String from, String address) {
        if (address.startsWith(SERVED)) {
            return address.substring(SERVED.length());
        }
        Deque<String> path = new ArrayDeque<>();
        for (String step : (from + "/../" + address).split("/", -1)) {
            if (step.equals("..")) {
                path.pollLast();
            } else if (!step.equals(".")) {
                path.add(step);
            }
        }
        return String.join("/", path);
    }
}
