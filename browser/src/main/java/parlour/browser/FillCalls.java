package parlour.browser;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import parlour.fill.Dictionary;
import parlour.fill.RecentWords;
import parlour.fill.cloze.Cloze;
import parlour.fill.page.ClozeHtml;
import parlour.fill.page.FillForm;
import parlour.fill.page.Filling;
import parlour.fill.page.SheetHtml;
import parlour.fill.read.TemplateReader;
import parlour.text.Json;
import parlour.text.Language;

/** Plays fill-ins and clozes in the page, from the same fields that a served form posts. */
final class FillCalls {
    private final Face face;
    private final RecentWords suggested = new RecentWords();
    private final Random random = new Random();
    private final Map<String, FillForm> forms = new HashMap<>();

    private FillCalls(Face face) {
        this.face = face;
    }

    static void addTo(Face face) {
        FillCalls calls = new FillCalls(face);
        face.on("fill.press", calls::press);
        face.on("fill.roll", calls::roll);
    }

    /** Answers {@code {source, words, fields}} with the HTML of the {@code form}, and of any finished {@code sheet}. */
    private Object press(Json request) {
        FillForm form = form(request);
        UnaryOperator<String> fields = name -> request.get("fields").get(name).text();
        Language reader = face.language();
        if (form.template().isCloze()) {
            return Json.object("form", ClozeHtml.practice(Cloze.of(form.template()), fields, reader));
        }
        Filling filling = Filling.pressed(form, fields, dictionary(request), random);
        return filling.told()
                ? Json.object("form", filling.replayHtml(reader), "sheet", SheetHtml.of(filling.story(), reader))
                : Json.object("form", filling.formHtml(reader));
    }

    /** Answers {@code {words, label, language, not}} with a word. */
    private Object roll(Json request) {
        return FillForm.roll(
                request.get("label").text(),
                request.get("language").text(),
                request.get("not").text(),
                dictionary(request),
                random);
    }

    private FillForm form(Json request) {
        return forms.computeIfAbsent(
                request.get("source").text(), source -> new FillForm(TemplateReader.readOne(source)));
    }

    private Dictionary dictionary(Json request) {
        Map<String, List<String>> lists = new HashMap<>();
        request.get("words")
                .fields()
                .forEach((key, words) ->
                        lists.put(key, words.items().stream().map(Json::text).toList()));
        return Dictionary.of(lists).resting(suggested);
    }
}
