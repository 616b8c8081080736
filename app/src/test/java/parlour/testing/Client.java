package parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A browser without JavaScript: it keeps cookies, follows redirects and sends the CSRF token with its forms. */
public final class Client {
    private static final Pattern TOKEN = Pattern.compile("<meta name=\"csrf\" content=\"([^\"]+)\"");
    private static final Pattern HIDDEN =
            Pattern.compile("<input type=\"hidden\" name=\"([^\"]+)\"(?: value=\"([^\"]*)\")?");
    private static final String BOUNDARY = "parlour-test-boundary";

    /** The last response to a request. */
    public record Reply(HttpResponse<byte[]> response) {
        public int status() {
            return response.statusCode();
        }

        public String body() {
            return new String(response.body(), UTF_8);
        }

        /** What a reader sees: the body with no tags or entities, and with single spaces. */
        public String text() {
            return unescape(body().replaceAll("<[^>]*>", "")).replaceAll("\\s+", " ");
        }

        /** The path that redirects ended at. */
        public String path() {
            return response.uri().getRawPath();
        }

        /** A header, or empty text. */
        public String header(String name) {
            return String.join("\n", response.headers().allValues(name));
        }

        /** The page's hidden fields. */
        public Map<String, String> hidden() {
            Map<String, String> fields = new LinkedHashMap<>();
            for (Matcher field = HIDDEN.matcher(body()); field.find(); ) {
                fields.putIfAbsent(field.group(1), field.group(2) == null ? "" : unescape(field.group(2)));
            }
            return fields;
        }
    }

    private final String site;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private String token;

    public Client(String site) {
        this.site = site;
    }

    /** Sends a header with every later request. */
    public Client with(String header, String value) {
        headers.put(header, value);
        return this;
    }

    public Reply get(String path) {
        return send(request(path));
    }

    /** Posts names and values in turn. */
    public Reply post(String path, String... fields) {
        StringJoiner body = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            body.add(URLEncoder.encode(fields[i], UTF_8) + "=" + URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return postExactly(path, body.add("csrf=" + token()).toString());
    }

    /** Posts an encoded form as it is, adding no token. */
    public Reply postExactly(String path, String body) {
        return send(request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** Posts a file, and more names and values in turn. */
    public Reply upload(String path, String field, String fileName, byte[] content, String... fields) {
        var body = new ByteArrayOutputStream();
        addPart(body, "csrf\"", token().getBytes(UTF_8));
        for (int i = 0; i < fields.length; i += 2) {
            addPart(body, fields[i] + "\"", fields[i + 1].getBytes(UTF_8));
        }
        addPart(body, field + "\"; filename=\"" + fileName + "\"", content);
        body.writeBytes(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
        return send(request(path)
                .header("Content-Type", "multipart/form-data; boundary=" + BOUNDARY)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
    }

    /** A request with this browser's headers, to finish and {@link #open}. */
    public HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(URI.create(site + path)).timeout(Duration.ofSeconds(90));
        headers.forEach(request::header);
        return request;
    }

    /** Sends a request with this browser's cookies, for a body such as an event stream. */
    public <T> HttpResponse<T> open(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        try {
            return http.send(request.build(), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private Reply send(HttpRequest.Builder request) {
        Reply reply = new Reply(open(request, HttpResponse.BodyHandlers.ofByteArray()));
        Matcher found = TOKEN.matcher(reply.body());
        if (found.find()) {
            token = found.group(1);
        }
        return reply;
    }

    private String token() {
        if (token == null) {
            get("/");
        }
        return token;
    }

    private static void addPart(ByteArrayOutputStream body, String naming, byte[] content) {
        body.writeBytes(("--" + BOUNDARY + "\r\nContent-Disposition: form-data; name=\"" + naming + "\r\n\r\n")
                .getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes("\r\n".getBytes(UTF_8));
    }

    private static String unescape(String html) {
        return html.replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&#34;", "\"")
                .replace("&#39;", "'")
                .replace("&amp;", "&");
    }
}
