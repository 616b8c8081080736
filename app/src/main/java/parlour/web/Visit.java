package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Writable;

/** One request and its response. A field, query or cookie that is absent reads as empty text. */
public final class Visit {
    private final Context context;
    private final Caller caller;
    private final String address;
    private Form form = new Form();
    private @Nullable Form query;
    private @Nullable Language language;
    private Function<Visit, Optional<Member>> members = visit -> Optional.empty();
    private Optional<Member> member = Optional.empty();
    private boolean memberSought;
    private boolean signedInElsewhere;

    Visit(Context context, Caller caller, String address) {
        this.context = context;
        this.caller = caller;
        this.address = address;
    }

    /** The part of the address that the route calls {@code {name}}. */
    public String path(String name) {
        return context.pathParam(name);
    }

    /** A parameter in the address. */
    public String query(String name) {
        return queryForm().first(name);
    }

    /** All that follows the "?" of the address, as it was sent; empty if there is none. */
    public String queryString() {
        return Objects.requireNonNullElse(context.queryString(), "");
    }

    /** Every value of a parameter in the address. */
    public List<String> queries(String name) {
        return queryForm().all(name);
    }

    /** A field of the form that was posted, with LF line ends. */
    public String field(String name) {
        return form.first(name);
    }

    /** The text of a request that posted JSON in place of a form. */
    public String body() {
        return form.json();
    }

    /** Every value of a field. */
    public List<String> fields(String name) {
        return form.all(name);
    }

    /** Whether the form or the address has this name at all, as for a ticked box or a pressed button. */
    public boolean has(String name) {
        return !fields(name).isEmpty() || !queries(name).isEmpty();
    }

    /** A whole number in the form or the address. */
    public int number(String name) {
        try {
            return Integer.parseInt(fieldOrQuery(name));
        } catch (NumberFormatException e) {
            throw new BadInputException(Message.of("error.form.number", name), e);
        }
    }

    /** As {@link #number(String)}, for one that may be left out. */
    public int number(String name, int otherwise) {
        return fieldOrQuery(name).isEmpty() ? otherwise : number(name);
    }

    /** The file chosen in a form's field, if any. */
    public Optional<Upload> upload(String name) {
        return form.upload(name);
    }

    /** A lasting, anonymous id for this browser, safe to store. */
    public String visitor() {
        return caller.id();
    }

    /** Who is signed in at this browser, if anyone. */
    public Optional<Member> member() {
        if (!memberSought) {
            // Set first, so that the page which reports a failed search does not search again.
            memberSought = true;
            member = members.apply(this);
        }
        return member;
    }

    /** Has the page offer to sign in again. The search for the {@link #member} calls it. */
    public void noteSignedInElsewhere() {
        signedInElsewhere = true;
    }

    /** The URL of the server as this request named it, with no slash at the end. */
    public String origin() {
        String url = context.url();
        return url.substring(0, url.length() - context.req().getRequestURI().length());
    }

    /** Whether the host key came with this request or was once given in this browser. */
    public boolean isHost() {
        return caller.isHost();
    }

    /** Lets this browser use the host's routes at an address of two parts, such as one room's, for a day. */
    public void givePass(String path) {
        caller.givePass(path);
    }

    /** Whether this is the host, or someone who was given a pass to that address. */
    public boolean mayRun(String path) {
        return isHost() || caller.hasPass(path);
    }

    /** The network address of the sender, which a whole school may share. It proves nothing. */
    public String address() {
        return address;
    }

    /** A preference that {@link #remember} kept. */
    public String cookie(String name) {
        try {
            return Form.parse("value=" + caller.cookies().get(name)).first("value");
        } catch (BadInputException notOurs) {
            return "";
        }
    }

    /** Keeps a small preference in the browser. */
    public void remember(String name, String value) {
        remember(name, value, Cookies.YEAR);
    }

    /** Keeps a value in the browser for a while. A life of zero removes it. */
    public void remember(String name, String value, Duration life) {
        caller.cookies().set(name, value, life);
    }

    /** Keeps a value until the browser is closed. */
    public void rememberUntilClosed(String name, String value) {
        caller.cookies().set(name, value, Cookies.UNTIL_CLOSED);
    }

    /** The language that was picked here, or else the first that the browser asks for and Parlour speaks. */
    public Language language() {
        if (language == null) {
            language = wantedLanguage();
        }
        return language;
    }

    /** Whether a script is asking, rather than a person. */
    public boolean wantsJson() {
        return String.valueOf(context.header("Accept")).contains("application/json");
    }

    /** Whether a browser is asking for something to show, and so can be sent a page in place of a file. */
    public boolean wantsPage() {
        return String.valueOf(context.header("Accept")).contains("text/html");
    }

    /** Sets the status of the response that follows. */
    public Visit status(int status) {
        context.res().setStatus(status);
        return this;
    }

    /** Sets the status that this refusal calls for, where a page shows the refusal itself. */
    public Visit refusing(BadInputException refusal) {
        return status(Failures.statusOf(refusal));
    }

    /** Keeps the response that follows out of every cache, and so out of reach of Back. */
    public void neverStore() {
        context.res().setHeader("Cache-Control", "no-store");
    }

    /** Responds with a template, which is also given {@code page}. */
    public void render(String template, Map<String, ?> parameters) {
        if (member().isPresent()) {
            neverStore();
        }
        send("text/html;charset=utf-8", Fragments.encode(template, withPage(parameters)));
    }

    /** As {@link #render}, but returns the HTML. */
    public String fragment(String template, Map<String, ?> parameters) {
        return Fragments.render(template, withPage(parameters));
    }

    /** What templates know of this request. Unlike the visit, it can be kept for an event stream. */
    public Page page() {
        return new Page(
                context.path(), isHost(), caller.csrf(), caller.sitting(), language(), member(), signedInElsewhere);
    }

    /** Sends the browser on to one of our own addresses. */
    public void redirect(String link) {
        context.res().setHeader("Location", link);
        status(303);
    }

    /** Has the browser post the same form to another of our addresses. */
    public void repost(String link) {
        redirect(link);
        status(307);
    }

    /** Responds with anything that {@link Json#write} takes. */
    public void json(Object value) {
        send("application/json", Json.write(value).getBytes(UTF_8));
    }

    /** Responds with a file for the browser to save. */
    public void download(String fileName, String contentType, byte[] body) {
        attach(fileName);
        send(contentType, body);
    }

    /** Responds with a file that is written as it is sent, and so need not fit in memory. */
    public void download(String fileName, String contentType, Writable content) {
        attach(fileName);
        send(contentType, content);
    }

    /** Responds with content that is made as it is sent. */
    public void send(String contentType, Writable content) {
        context.res().setContentType(contentType);
        try {
            content.writeTo(context.res().getOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Responds with bytes. Set any header first. */
    public void send(String contentType, byte[] body) {
        context.res().setContentLength(body.length);
        send(contentType, out -> out.write(body));
    }

    /** Javalin's own view, for headers and event streams. */
    public Context context() {
        return context;
    }

    Caller caller() {
        return caller;
    }

    void identifyBy(Function<Visit, Optional<Member>> search) {
        members = search;
    }

    Form form() {
        return form;
    }

    void take(Form posted) {
        form = posted;
    }

    private Language wantedLanguage() {
        for (String wanted : (cookie("parlour-language") + "," + context.header("Accept-Language")).split(",", 10)) {
            String tag = wanted.split(";", 2)[0].split("-", 2)[0];
            Optional<Language> spoken = Language.find(tag.strip().toLowerCase(Locale.ROOT));
            if (spoken.isPresent()) {
                return spoken.get();
            }
        }
        return Language.ENGLISH;
    }

    private Map<String, Object> withPage(Map<String, ?> parameters) {
        Map<String, Object> all = new HashMap<>(parameters);
        all.put("page", page());
        return all;
    }

    private void attach(String fileName) {
        String plain = fileName.replaceAll("[^\\w.-]", "_");
        context.header(
                "Content-Disposition",
                "attachment; filename=\"" + plain + "\"; filename*=UTF-8''"
                        + Links.segment(fileName).replace("*", "%2A"));
    }

    private String fieldOrQuery(String name) {
        return (field(name).isEmpty() ? query(name) : field(name)).strip();
    }

    private Form queryForm() {
        if (query == null) {
            query = Form.parse(context.queryString());
        }
        return query;
    }
}
