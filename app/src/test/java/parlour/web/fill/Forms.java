package parlour.web.fill;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.testing.Client;
import parlour.testing.Client.Reply;

/** Fills in the fill-in pages' forms as a browser would. */
final class Forms {
    private static final Pattern BOX = Pattern.compile("name=\"([^\"]+)\"(?: value=\"([^\"]*)\")? data-category=");

    private Forms() {}

    /** The name of each box for a word, and what is in it. */
    static Map<String, String> boxes(Reply form) {
        Map<String, String> boxes = new LinkedHashMap<>();
        for (Matcher box = BOX.matcher(form.body()); box.find(); ) {
            boxes.put(box.group(1), box.group(2) == null ? "" : box.group(2));
        }
        return boxes;
    }

    /** Posts a page's hidden fields, with more names and values in turn. */
    static Reply submit(Client client, Reply page, String path, String... more) {
        Map<String, String> fields = page.hidden();
        fields.remove("csrf");
        for (int i = 0; i < more.length; i += 2) {
            fields.put(more[i], more[i + 1]);
        }
        return client.post(
                path,
                fields.entrySet().stream()
                        .flatMap(field -> Stream.of(field.getKey(), field.getValue()))
                        .toArray(String[]::new));
    }
}
