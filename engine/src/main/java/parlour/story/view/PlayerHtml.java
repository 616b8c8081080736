package parlour.story.view;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.text.HtmlWriter;
import parlour.text.Language;

/** A whole player, which works as plain forms and which {@code stories/player.js} brings to life. */
public final class PlayerHtml {
    /** How a game is dressed. */
    public enum Look {
        BOOK,
        TERMINAL,
        /** A terminal that a script turns into a book on a phone or tablet. */
        DESK;

        /** The look that a story opens in until the reader picks one. */
        public static Look of(Cover cover) {
            return cover.prefersTerminal() ? DESK : BOOK;
        }
    }

    /** Where a served page's forms go, and what they must send back. */
    public record Posting(String address, Map<String, String> fields) {}

    private final HtmlWriter html = new HtmlWriter();
    private final ScreenHtml parts;
    private final Screen screen;
    private final Language language;
    private final Look look;
    private final @Nullable Posting posting;

    private PlayerHtml(ScreenHtml parts, Look look, @Nullable Posting posting) {
        this.parts = parts;
        this.screen = parts.screen();
        this.language = parts.language();
        this.look = look;
        this.posting = posting;
    }

    /** A player for a served page or, with no posting, for a script that has the engine at hand. */
    public static String of(ScreenHtml parts, Look look, @Nullable Posting posting) {
        return new PlayerHtml(parts, look, posting).write();
    }

    private String write() {
        Story story = screen.game().story();
        html.open("div", "class", "player", "data-look", ProseHtml.cssName(look), "data-loop", parts.loop());
        html.open("div", "class", "row player-aids needs-script no-print");
        toggle("read", language.say("reading.read"));
        if (story.hasSound()) {
            toggle("mute", language.say("player.mute"));
        }
        html.close();
        game(story.cover());
        tools(story.cover());
        parts.endings(html.open("section", "class", "endings"));
        return PassageHtml.inLines(html.close().close());
    }

    private void game(Cover cover) {
        String classes = look == Look.BOOK ? "game as-book" : "game as-terminal";
        String theme = cover.theme() == Cover.Theme.READERS ? null : ProseHtml.cssName(cover.theme());
        String pace = String.valueOf(cover.pace().toMillis());
        html.open("div", "class", classes, "data-theme", theme, "data-pace", pace);
        html.flag("data-opening", screen.change() == Screen.Change.BEGUN);
        String background = parts.background().isEmpty() ? null : parts.background();
        html.open("div", "class", "backdrop").flag("hidden", background == null);
        html.empty("img", "alt", "", "src", background).close();
        html.open("div", "class", "leaf");
        html.open("div", "class", "log", "role", "log")
                .with("aria-label", language.say("player.log"))
                .with("lang", parts.storyLanguage());
        parts.log(html, screen.game().scrollback());
        html.close().element("p", language.say("player.hurry"), "class", "hurry", "hidden", "");
        html.open("div", "class", "now", "id", posting == null ? null : "now", "tabindex", "-1");
        html.element("p", parts.notice(), "class", "game-notice", "role", "status");
        openForm("choosing");
        parts.choices(html.open("div", "class", "choices", "aria-live", "polite", "data-once", ""));
        html.close().close();
        typing();
        html.close().close().close();
    }

    private void typing() {
        boolean takesFocus = posting != null
                && screen.change() != Screen.Change.BEGUN
                && (look == Look.TERMINAL || screen.wantsText());
        openForm(screen.wantsText() ? "typing wanted" : "typing");
        html.empty("input", "name", "answer", "type", "text")
                .with("aria-label", language.say("player.answer"))
                .with("autocomplete", "off")
                .with("autocapitalize", "off")
                .with("spellcheck", "false")
                .with("enterkeyhint", "send")
                .flag("autofocus", takesFocus);
        html.element("button", language.say("player.enter")).close();
    }

    private void tools(Cover cover) {
        openForm("row tools no-print");
        for (String command : List.of("undo", "restart")) {
            String label = language.say("player." + command);
            html.element("button", label, "class", "quiet small", "name", "answer", "value", ":" + command);
        }
        html.open("label", "class", "needs-script pauses")
                .flag("hidden", cover.pace().isZero())
                .empty("input", "type", "checkbox", "checked", "")
                .text(" " + language.say("player.pauses"))
                .close()
                .close();
    }

    private void toggle(String name, String label) {
        html.element("button", label, "type", "button", "class", "quiet small " + name, "aria-pressed", "false");
    }

    private void openForm(String classes) {
        if (posting == null) {
            html.open("form", "class", classes);
        } else {
            html.open("form", "class", classes, "method", "post", "action", posting.address() + "#now");
            posting.fields()
                    .forEach((name, value) -> html.empty("input", "type", "hidden", "name", name, "value", value));
        }
    }
}
