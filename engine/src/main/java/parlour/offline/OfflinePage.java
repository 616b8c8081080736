package parlour.offline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.text.HtmlWriter;
import parlour.text.Json;
import parlour.text.Language;
import parlour.text.Sha256;
import parlour.text.Writable;

/**
 * A page in one file, with the engine and all else that it needs inside. Assets are named as for {@link Assets}. Its
 * scripts start once {@code engine/offline.js} has chosen the language.
 */
public final class OfflinePage {
    private static final String ICON = "site/logo.svg";
    private static final String CREDIT =
            "\n<!-- Made with Parlour (MIT licence), with parts of TeaVM (Apache 2.0) and JZlib (BSD, copyright ymnk, JCraft,Inc.). -->";
    private static final String PLAY_ENGINE = "engine/play.js";
    private static final String WHOLE_ENGINE = "engine/engine.js";
    private static final String WORKER = "engine/worker.js";

    private final String title;
    private final Set<String> styles = new LinkedHashSet<>();
    private final Set<String> modules = new LinkedHashSet<>(List.of("engine/offline.js"));
    private final Set<String> classicScripts = new LinkedHashSet<>();
    private final Set<String> carried = new LinkedHashSet<>();
    private final Set<String> messageParts = new LinkedHashSet<>();
    private final Map<String, @Nullable Object> data = new LinkedHashMap<>();
    private final List<Language> languages = Language.spoken();
    private Function<Language, String> body = language -> "";
    private boolean fonts = true;
    private boolean wholeEngine;
    private boolean webMedia;

    public OfflinePage(String title) {
        this.title = title;
    }

    /** Adds a style sheet, with the pictures and fonts that it names. */
    public OfflinePage style(String asset) {
        styles.add(asset);
        return this;
    }

    /** Leaves out the style sheets' fonts, for a page that shows no handwriting. */
    public OfflinePage withoutFonts() {
        fonts = false;
        return this;
    }

    /** Gives the page every call of the engine, and workers. Otherwise it can only play, and opens sooner. */
    public OfflinePage withWholeEngine() {
        wholeEngine = true;
        return this;
    }

    /** Adds an ES module and all that it imports. {@link ModuleLinker} says how they must be written. */
    public OfflinePage script(String asset) {
        modules.add(asset);
        return this;
    }

    /** Adds a script that is not a module. It runs before those that are. */
    public OfflinePage classicScript(String asset) {
        classicScripts.add(asset);
        return this;
    }

    /** Adds the parts whose messages the scripts say. */
    public OfflinePage messages(String... parts) {
        messageParts.addAll(List.of(parts));
        return this;
    }

    /** Adds anything that {@link Json#write} takes, for a script to get with {@code pageData(name)}. */
    public OfflinePage data(String name, @Nullable Object value) {
        data.put(name, value);
        return this;
    }

    /** Sets the HTML of the body, in each language. */
    public OfflinePage body(Function<Language, String> html) {
        body = html;
        return this;
    }

    /** Lets the page show pictures and play sound from the web. Otherwise it can fetch nothing at all. */
    public OfflinePage allowWebMedia() {
        webMedia = true;
        return this;
    }

    /** Takes along what another page {@link #needs}, so that this one can assemble it with no server. */
    public OfflinePage carry(Collection<String> assets) {
        carried.addAll(assets);
        return this;
    }

    /** The assets that assembling this page reads. */
    Set<String> needs() {
        Inlining assets = new Inlining();
        assets.styles(styles, fonts);
        ModuleLinker.link(modules, assets::text);
        Set<String> needs = new LinkedHashSet<>(assets.read());
        needs.addAll(classics());
        needs.addAll(carried);
        needs.addAll(wholeEngine ? List.of(ICON, WORKER) : List.of(ICON));
        return needs;
    }

    /** The page's file. Its data, which may hold large pictures, is only read as that is written. */
    public Writable assemble() {
        Inlining assets = new Inlining();
        String style = assets.styles(styles, fonts);
        String script = inScriptElement(ModuleLinker.link(modules, assets::text));
        Map<String, String> classics = new LinkedHashMap<>();
        classics().forEach(asset -> classics.put(asset, inScriptElement(assets.text(asset))));
        StringBuilder html = new StringBuilder(
                "<!DOCTYPE html>\n<html lang=\"" + languages.get(0).tag() + "\">\n<head>\n");
        html.append(new HtmlWriter()
                .empty("meta", "charset", "utf-8")
                .empty(
                        "meta",
                        "http-equiv",
                        "Content-Security-Policy",
                        "content",
                        policy(style, script, classics.values()))
                .empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1")
                .empty("meta", "name", "referrer", "content", "no-referrer")
                .element("title", title)
                .empty("link", "rel", "icon", "href", assets.dataUrl(ICON)));
        html.append(CREDIT).append("\n<style>").append(style).append("</style>\n</head>\n<body>\n");
        html.append("<noscript><p>")
                .append(HtmlWriter.escape(languages.get(0).say("offline.needsScripts")))
                .append("</p></noscript>\n");
        html.append(bodyIn(languages.get(0))).append('\n');
        byte[] top = html.toString().getBytes(UTF_8);
        Map<String, @Nullable Object> elements = new LinkedHashMap<>(data);
        elements.put("languages", languages.stream().map(this::inLanguage).toList());
        elements.put("resources", CarriedAssets.pack(carried));
        html.setLength(0);
        classics.forEach((asset, text) -> html.append("<script data-asset=\"" + asset + "\">")
                .append(text)
                .append("</script>\n"));
        if (wholeEngine) {
            html.append("<script type=\"text/plain\" data-asset=\"" + WORKER + "\">")
                    .append(inScriptElement(assets.text(WORKER)))
                    .append("</script>\n");
        }
        html.append("<script type=\"module\">").append(script).append("</script>\n</body>\n</html>\n");
        byte[] scripts = html.toString().getBytes(UTF_8);
        return out -> {
            out.write(top);
            for (Map.Entry<String, @Nullable Object> element : elements.entrySet()) {
                writeData(element.getKey(), element.getValue(), out);
            }
            out.write(scripts);
        };
    }

    private List<String> classics() {
        return Stream.concat(Stream.of(wholeEngine ? WHOLE_ENGINE : PLAY_ENGINE), classicScripts.stream())
                .toList();
    }

    private String policy(String style, String module, Collection<String> classics) {
        String scripts = Stream.concat(Stream.of(module), classics.stream())
                .map(OfflinePage::permit)
                .collect(Collectors.joining(" "));
        String media = webMedia ? "data: blob: https: http:" : "data: blob:";
        // Safari before 15.5 takes its rule for workers from child-src.
        String workers = wholeEngine ? "; worker-src blob:; child-src blob:" : "";
        return "default-src 'none'; script-src " + scripts + "; style-src " + permit(style) + "; img-src " + media
                + "; media-src " + media + "; font-src data:" + workers + "; base-uri 'none'; form-action 'none'";
    }

    /** The source in a content security policy that allows exactly this script or style. */
    private static String permit(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Sha256.of(text.getBytes(UTF_8))) + "'";
    }

    /** A browser that is too old may never run the script that chooses a language, so it is told in all of them. */
    private String bodyIn(Language language) {
        HtmlWriter warning = new HtmlWriter().open("div", "class", "too-old", "hidden", "");
        languages.forEach(each -> warning.element("div", each.say("browser.too-old"), "lang", each.tag()));
        return warning.close() + body.apply(language);
    }

    private Object inLanguage(Language language) {
        return Json.object(
                "tag", language.tag(),
                "name", language.name(),
                "messages", language.wordings(List.copyOf(messageParts)),
                "body", language.equals(languages.get(0)) ? null : bodyIn(language));
    }

    private static void writeData(String name, @Nullable Object value, OutputStream out) throws IOException {
        out.write(("<script type=\"application/json\" data-json=\"" + HtmlWriter.escape(name) + "\">").getBytes(UTF_8));
        Json.write(value, piece -> out.write(piece.replace("<", "\\u003c").getBytes(UTF_8)));
        out.write("</script>\n".getBytes(UTF_8));
    }

    /** The script without what would end its element early. These occur only in strings, patterns and comments. */
    private static String inScriptElement(String script) {
        return script.replace("</script", "\\x3C/script").replace("<!--", "\\x3C!--");
    }
}
