package parlour.story.view;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Answer;
import parlour.story.play.Ending;
import parlour.story.play.EndingsFound;
import parlour.story.play.Option;
import parlour.story.play.Prompt;
import parlour.story.play.Turn;
import parlour.story.view.Screen.Change;
import parlour.text.HtmlWriter;
import parlour.text.Json;
import parlour.text.Language;

/**
 * The parts of a player that change as the game goes on. They are the same in both looks.
 *
 * @param undecided for a writer on cards, the knots whose plain ends are not yet meant as endings
 */
public record ScreenHtml(Screen screen, MediaAddresses media, Language language, List<String> undecided) {
    /** As a reader sees it, for whom every end is an ending. */
    public ScreenHtml(Screen screen, MediaAddresses media, Language language) {
        this(screen, media, language, List.of());
    }

    /** What {@code stories/player.js} needs to bring a page up to this screen, for {@link Json#write}. */
    public Map<String, @Nullable Object> update() {
        HtmlWriter log = new HtmlWriter();
        HtmlWriter choices = new HtmlWriter();
        HtmlWriter endings = new HtmlWriter();
        log(log, screen.newTurns());
        choices(choices);
        endings(endings);
        Change change = screen.change();
        Map<String, @Nullable Object> update = Json.object("log", log.toString(), "choices", choices.toString());
        update.put("endings", endings.toString());
        update.put("replaces", change == Change.RECALLED || change == Change.BEGUN);
        update.put("fresh", change == Change.BEGUN || change == Change.ADVANCED);
        update.put("wantsText", screen.wantsText());
        update.put("notice", notice());
        update.put("background", background());
        update.put("loop", loop());
        return update;
    }

    String notice() {
        return screen.notice().map(notice -> notice.in(language)).orElse("");
    }

    /** The address of the picture behind the story, or empty. */
    String background() {
        return media.background(screen.game().ambience());
    }

    /** The address of the sound that repeats, or empty. */
    String loop() {
        return screen.isFarewell() ? "" : media.loop(screen.game().ambience());
    }

    /** The story's own language, or null where it is taken to be the page's. */
    @Nullable
    String storyLanguage() {
        String tag = screen.game().story().cover().language();
        return tag.isEmpty() ? null : tag;
    }

    void log(HtmlWriter html, List<Turn> turns) {
        for (Turn turn : turns) {
            if (!turn.answer().isEmpty()) {
                boolean isRepeated = turn.reply()
                        .filter(reply -> reply.plain().equals(turn.answer()))
                        .isPresent();
                html.element("p", turn.answer(), "class", isRepeated ? "said repeated" : "said", "dir", "auto");
            }
            new PassageHtml(media, language).write(html, turn);
            if (justStops(turn)) {
                ownWords(html, language.say("player.just-stops"), "told refusal");
            } else if (turn.prompt() instanceof Prompt.Ended ended) {
                Ending ending = ended.ending();
                html.open("p", "class", "told ending")
                        .with("data-kind", ending.kind().name())
                        .with("lang", language.tag())
                        .text(ending.closingLine().in(language))
                        .close();
            } else if (turn.prompt() instanceof Prompt.Failed failed) {
                ownWords(html, language.say("player.failed"), "told refusal");
                ownWords(html, failed.problem().in(language), "mistake");
            }
        }
        screen.remark().ifPresent(remark -> remark(html, remark));
    }

    void choices(HtmlWriter html) {
        Prompt prompt = screen.game().current().prompt();
        if (screen.isFarewell()) {
            html.open("ul", "class", "options").open("li");
            if (prompt.isOver()) {
                button(html, ":restart", language.say("player.again-after-all"));
            } else {
                html.element("button", language.say("player.carry-on"), "class", "option", "name", "resume");
            }
            html.close().close();
        } else if (prompt instanceof Prompt.Choose choose) {
            html.open("ol", "class", "options", "lang", storyLanguage());
            choose.options().forEach(option -> option(html, option));
            html.close();
        } else if (prompt.isOver()) {
            html.open("p").text(Answer.PLAY_AGAIN.in(language) + " ");
            html.element("span", language.say("player.yes-or-no"), "class", "key", "data-unread", "")
                    .close();
            html.open("ul", "class", "options");
            button(html.open("li"), "y", language.say("player.yes")).close();
            button(html.open("li"), "n", language.say("player.no")).close();
            html.close();
        }
    }

    void endings(HtmlWriter html) {
        EndingsFound endings = screen.endings();
        html.element("h2", endings.tally().in(language));
        if (endings.found().isEmpty() && endings.left() == 0) {
            return;
        }
        html.open("ul");
        for (Ending ending : endings.found()) {
            html.open("li", "data-kind", ending.kind().name())
                    .text(ending.name().isEmpty() ? language.say("player.an-ending") : ending.name());
            if (ending.kind() != Ending.Kind.NEITHER) {
                html.text(" ")
                        .element(
                                "small", language.say(ending.kind() == Ending.Kind.WIN ? "player.won" : "player.lost"));
            }
            html.close();
        }
        if (endings.left() > 0) {
            html.element("li", language.say("player.unfound", endings.left()), "class", "unfound");
        }
        html.close();
    }

    private boolean justStops(Turn turn) {
        return !undecided.isEmpty()
                && turn.prompt().equals(new Prompt.Ended(Ending.UNNAMED))
                && undecided.contains(
                        screen.game().story().program().sceneAt(turn.address()).name());
    }

    private void remark(HtmlWriter html, Screen.Remark remark) {
        html.element("p", remark.typed(), "class", remark.isRefusal() ? "said typed" : "said typed repeated");
        ownWords(html, remark.message().in(language), remark.isRefusal() ? "refusal" : "remark");
        Turn turn = screen.game().current();
        if (!remark.isFarewell() && !turn.prompt().isOver() && turn.question().isPresent()) {
            ProseHtml.inline(html.open("p", "dir", "auto"), turn.question().get());
            html.close();
        }
    }

    private void option(HtmlWriter html, Option option) {
        String number = String.valueOf(option.number());
        String classes = "option" + ProseHtml.classes(option.classes());
        html.open("li")
                .open("button", "class", classes, "name", "answer", "value", number)
                .flag("disabled", !option.available())
                .element("span", number, "class", "number")
                .text(" ")
                .open("span", "dir", "auto");
        ProseHtml.inline(html, option.prose());
        if (!option.keys().isEmpty()) {
            html.text(" ").element("span", "(" + option.keys().get(0) + ")", "class", "key", "data-unread", "");
        }
        html.close().close().close();
    }

    private static HtmlWriter button(HtmlWriter html, String answer, String label) {
        return html.element("button", label, "class", "option", "name", "answer", "value", answer);
    }

    private void ownWords(HtmlWriter html, String words, String classes) {
        html.element("p", words, "class", classes, "lang", language.tag());
    }
}
