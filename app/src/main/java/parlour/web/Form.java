package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** The fields of a query or a form. Read here because Javalin has one size limit for all routes and drops bad fields. */
final class Form {
    private static final int MOST_FIELDS = 50_000;

    private final Map<String, List<String>> fields = new HashMap<>();
    private final Map<String, Upload> uploads = new HashMap<>();
    private String json = "";

    /** Reads text in the form of a query string. */
    static Form parse(@Nullable String encoded) {
        Form form = new Form();
        StringTokenizer pairs = new StringTokenizer(encoded == null ? "" : encoded, "&");
        if (pairs.countTokens() > MOST_FIELDS) {
            throw new TooLargeException(Message.of("error.form.fields", MOST_FIELDS));
        }
        while (pairs.hasMoreTokens()) {
            String[] pair = pairs.nextToken().split("=", 2);
            try {
                form.add(URLDecoder.decode(pair[0], UTF_8), pair.length < 2 ? "" : URLDecoder.decode(pair[1], UTF_8));
            } catch (IllegalArgumentException e) {
                throw new BadInputException(Message.of("error.form.percent"), e);
            }
        }
        return form;
    }

    /** A request that posted JSON in place of fields. */
    static Form ofJson(String json) {
        Form form = new Form();
        form.json = json;
        return form;
    }

    /** Reads a form that may have files. */
    static Form of(Collection<Part> parts) throws IOException {
        Form form = new Form();
        for (Part part : parts) {
            if (part.getSubmittedFileName() == null) {
                try (InputStream in = part.getInputStream()) {
                    form.add(part.getName(), new String(in.readAllBytes(), UTF_8));
                }
            } else if (!part.getSubmittedFileName().isEmpty()) {
                form.uploads.put(part.getName(), new Upload(part));
            }
        }
        return form;
    }

    Map<String, List<String>> fields() {
        return Map.copyOf(fields);
    }

    List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    String first(String name) {
        List<String> values = all(name);
        return values.isEmpty() ? "" : values.get(0);
    }

    String json() {
        return json;
    }

    Optional<Upload> upload(String name) {
        return Optional.ofNullable(uploads.get(name));
    }

    /** A number that all but surely differs if anything in the form does. */
    int fingerprint() {
        return Objects.hash(fields, uploads.values().stream().map(Upload::name).toList());
    }

    // Browsers send every line end as CRLF, and PostgreSQL cannot store a NUL.
    private void add(String name, String value) {
        fields.computeIfAbsent(name, ignored -> new ArrayList<>(1))
                .add(Decoding.withPlainLineEnds(value).replace('\0', '\uFFFD'));
    }
}
