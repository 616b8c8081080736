package parlour.fill.page;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeAttempt;
import parlour.fill.cloze.GapMark;
import parlour.text.HtmlWriter;
import parlour.text.Language;

/** A cloze on screen and on a printed page. No answer is written out unless the method says so. See cloze.css. */
public final class ClozeHtml {
    private static final int WIDEST_GAP = 4;

    private final Cloze cloze;
    private final Language reader;
    private final HtmlWriter html = new HtmlWriter();
    private int gap;

    private ClozeHtml(Cloze cloze, Language reader) {
        this.cloze = cloze;
        this.reader = reader;
    }

    /** What goes inside the form of a pupil whose teacher keeps the answers. */
    public static String task(Cloze cloze, ClozeAttempt attempt, Language reader) {
        ClozeHtml page = new ClozeHtml(cloze, reader);
        page.exercise(attempt, false, false);
        return page.html.close().close().toString();
    }

    /** A pupil's marked words, with the answers, once the exercise is over. */
    public static String review(Cloze cloze, ClozeAttempt attempt, Language reader) {
        ClozeHtml page = new ClozeHtml(cloze, reader);
        page.open();
        if (attempt.hasBegun()) {
            int right = cloze.score(attempt.latest());
            page.html.element(
                    "p", reader.say("cloze.score", right, cloze.answers().size()), "class", "notice");
        }
        page.html.open("fieldset", "disabled", "");
        page.passage(attempt, true);
        return page.html.close().close().toString();
    }

    /** What goes inside the form of someone practising alone, after the press that the field {@code do} names, if any. */
    public static String practice(Cloze cloze, UnaryOperator<String> fields, Language reader) {
        String press = fields.apply("do");
        List<String> words = press.equals("again") ? List.of() : cloze.posted(fields);
        ClozeAttempt attempt = press.isEmpty() ? new ClozeAttempt(List.of(), words, 0) : ClozeAttempt.NONE.then(words);
        ClozeHtml page = new ClozeHtml(cloze, reader);
        page.exercise(attempt, press.equals("answers"), attempt.hasBegun());
        if (attempt.hasBegun()) {
            if (!press.equals("answers")
                    && cloze.score(attempt.latest()) < cloze.answers().size()) {
                Buttons.press(page.html, "answers", reader.say("cloze.show-answers"), "quiet");
            }
            Buttons.press(page.html, "again", reader.say("fill.again"), "quiet");
        }
        return page.html.close().close().toString();
    }

    /** The passage with ruled gaps and its word bank, for paper or a projector; or its key, with the answers in. */
    public static String sheet(Cloze cloze, boolean key, Language reader) {
        ClozeHtml page = new ClozeHtml(cloze, reader);
        page.open();
        SheetHtml.write(
                page.html,
                cloze.passage(),
                (html, word, text) -> html.open("span", "class", "gap ruled")
                        .element("sup", String.valueOf(page.gap + 1))
                        .element("bdi", page.next(key), "class", "pen")
                        .close());
        if (!key && !cloze.bank().isEmpty()) {
            page.html.open("ul", "class", "chips cloze-bank", "aria-label", reader.say("cloze.bank"));
            for (String word : cloze.bank()) {
                page.html.element(
                        "li", word, "class", "chip", "lang", cloze.template().language());
            }
            page.html.close();
        }
        return page.html.close().toString();
    }

    private String next(boolean key) {
        return key ? cloze.answers().get(gap++) : cloze.hint(gap++);
    }

    private void open() {
        html.open("div", "class", "cloze")
                .with("data-width", String.valueOf(Math.min(WIDEST_GAP, (cloze.longestAnswer() + 3) / 4)));
    }

    /** Leaves the row of buttons open, and the element round everything. */
    private void exercise(ClozeAttempt attempt, boolean showAnswers, boolean justMarked) {
        open();
        html.element("p", reader.say(cloze.bank().isEmpty() ? "cloze.how" : "cloze.how-with-bank"))
                .with("class", "hint")
                .with("id", "cloze-how");
        if (!cloze.bank().isEmpty()) {
            html.open("ul", "class", "chips cloze-bank", "id", "cloze-bank", "aria-label", reader.say("cloze.bank"));
            for (String word : cloze.bank()) {
                html.open("li").element("button", word, "type", "button", "class", "chip", "data-repeats", "");
                html.with("lang", cloze.template().language()).close();
            }
            html.close();
        }
        passage(attempt, showAnswers);
        html.element("p", "", "id", "cloze-said", "class", "visually-hidden", "role", "status");
        html.open("div", "id", "cloze-score", "role", "status", "tabindex", "-1", "autofocus", justMarked ? "" : null);
        if (attempt.hasBegun()) {
            score(cloze.marks(attempt.latest()));
        }
        html.close().open("div", "class", "row", "id", "cloze-buttons");
        Buttons.press(html, "check", reader.say("cloze.check"), "big");
        Buttons.readAloud(html, ".cloze .sheet", reader);
    }

    private void passage(ClozeAttempt attempt, boolean showAnswers) {
        List<String> words = attempt.latest();
        List<GapMark> marks = cloze.marks(words);
        SheetHtml.write(html, cloze.passage(), (into, word, text) -> {
            gap(gap < words.size() ? words.get(gap) : "", attempt.hasBegun() ? marks.get(gap) : null, showAnswers);
            gap++;
        });
    }

    private void gap(String typed, @Nullable GapMark mark, boolean showAnswer) {
        String hint = cloze.hint(gap);
        String state = mark == null ? "" : mark.keyword();
        String id = Cloze.field(gap);
        html.open("span", "class", ("gap " + state).strip())
                .element("sup", String.valueOf(gap + 1), "aria-hidden", "true")
                .empty("input", "type", "text", "id", id, "name", id, "value", typed)
                .with("data-category", "gap")
                .with("placeholder", hint.isEmpty() ? null : hint + "…")
                .with("maxlength", String.valueOf(cloze.lengthLimit()))
                .with("autocapitalize", "none")
                .with("autocorrect", "off")
                .with("spellcheck", "false")
                .with(
                        "aria-label",
                        hint.isEmpty()
                                ? reader.say("cloze.gap", gap + 1)
                                : reader.say("cloze.gap-starting", gap + 1, hint))
                .with("aria-invalid", mark == null || mark == GapMark.RIGHT ? null : "true")
                .with("aria-describedby", mark == null ? null : id + "-mark");
        if (mark != null) {
            html.element("b", mark.sign())
                    .with("id", id + "-mark")
                    .with("role", "img")
                    .with("data-unread", "")
                    .with("lang", reader.tag())
                    .with("aria-label", mark.title().in(reader));
        }
        html.close();
        if (showAnswer && mark != GapMark.RIGHT) {
            html.element("ins", cloze.answers().get(gap), "class", "pen");
        }
    }

    private void score(List<GapMark> marks) {
        int right = Collections.frequency(marks, GapMark.RIGHT);
        boolean all = right == marks.size();
        html.open("p", "class", all ? "notice good" : "notice")
                .element("b", reader.say("cloze.score", right, marks.size()))
                .text(" " + reader.say(all ? "cloze.all-right" : "cloze.try-again"))
                .text(marks.contains(GapMark.NEARLY) ? " " + reader.say("cloze.accents") : "")
                .close();
    }
}
