package parlour.bench;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import parlour.testing.Chromium;
import parlour.testing.Packaged;
import parlour.web.workshop.Writer;

/** Types into the workshop in Chromium, and times each key's appearing and each verdict from inside the page. */
public final class WorkshopTyping {
    private static final int SCENES = 30;
    private static final int KEY_GAP_MILLIS = 110;

    /** Its check never finishes, and so takes all the time that it is allowed after every edit. */
    private static final String RUNAWAY = """
            VAR a = 1
            VAR b = 2
            - (again) {a == b: -> END}
            + [Stir]
              ~ a = (a * 31 + b) % 1000003
            + [Shake]
              ~ b = (b * 37 + a) % 999983
            - -> again
            == note
            Words
            -> END""";

    private static final String STOPWATCH = """
            () => {
              const report = document.querySelector("#report");
              let pressed = 0;
              window.times = { keys: [], verdict: 0 };
              addEventListener("keydown", ({ timeStamp }) => {
                pressed = timeStamp;
                times.verdict = 0;
                requestAnimationFrame(() => setTimeout(() => times.keys.push(performance.now() - timeStamp)));
              }, true);
              new MutationObserver(() => {
                times.verdict = report.getAttribute("aria-busy") === "false" ? performance.now() - pressed : 0;
              }).observe(report, { attributeFilter: ["aria-busy"] });
            }""";

    private WorkshopTyping() {}

    public static void main(String[] args) {
        try (Chromium chromium = new Chromium();
                Packaged server = Packaged.serve(Path.of(args[0]))) {
            System.out.println(
                    "| Typing in | Last key to verdict, median | Slowest | Key to screen, median | Slowest | Asked of the server |");
            System.out.println("|---|--:|--:|--:|--:|---|");
            trial("30 scenes, ink", chromium, server, story(), 20, WorkshopTyping::inInk);
            trial("30 scenes, cards", chromium, server, story(), 20, WorkshopTyping::onACard);
            trial("A runaway story, ink", chromium, server, RUNAWAY, 3, WorkshopTyping::inInk);
            System.out.printf(
                    "%ninkjs 2.4.0 compiles the 30 scenes in the same browser, and checks nothing, in %.0f ms.%n",
                    inkjs(chromium.desktop()));
        }
    }

    private static Locator inInk(Writer writer) {
        writer.page().keyboard().press("ArrowUp");
        writer.page().keyboard().press("End");
        return writer.find("#ink-text");
    }

    private static Locator onACard(Writer writer) {
        Locator words = writer.tab("Cards").find("#cards textarea").first();
        words.click();
        writer.page().keyboard().press("ControlOrMeta+End");
        return words;
    }

    private static void trial(
            String name, Chromium chromium, Packaged server, String ink, int words, Function<Writer, Locator> field) {
        Writer writer = new Writer(chromium.desktop())
                .visit(server.url("/workshop"))
                .write(ink)
                .saved();
        Page page = writer.page();
        assertThat(writer.find("#report")).hasAttribute("aria-busy", "false");
        assertThat(writer.find("#verdict")).containsText(ink.equals(RUNAWAY) ? "Partial" : "Complete");
        Locator typed = field.apply(writer);
        Set<String> asked = new TreeSet<>();
        page.onRequest(request -> asked.add(request.url().replace(server.url(""), "")));
        page.evaluate(STOPWATCH);
        List<Double> verdicts = new ArrayList<>();
        for (int word = 0; word < words; word++) {
            typed.pressSequentially(" again", new Locator.PressSequentiallyOptions().setDelay(KEY_GAP_MILLIS));
            verdicts.add(((Number) page.waitForFunction("() => times.verdict").jsonValue()).doubleValue());
        }
        if (!writer.ink().contains(" again".repeat(words))) {
            throw new IllegalStateException("Some keys were lost:\n" + writer.ink());
        }
        List<?> keys = (List<?>) page.evaluate("times.keys");
        System.out.printf(
                "| %s | %s | %s | %s |%n",
                name, spread(verdicts), spread(keys), asked.isEmpty() ? "nothing" : String.join(", ", asked));
        page.context().close();
    }

    private static String spread(List<?> millis) {
        double[] sorted = millis.stream()
                .mapToDouble(time -> ((Number) time).doubleValue())
                .sorted()
                .toArray();
        return "%.0f ms | %.0f ms".formatted(sorted[sorted.length / 2], sorted[sorted.length - 1]);
    }

    private static double inkjs(Page page) {
        Path script = Path.of("node_modules/inkjs/dist/ink-full.js");
        page.addScriptTag(new Page.AddScriptTagOptions().setPath(script));
        return ((Number) page.evaluate("""
                ink => Array.from({ length: 41 }, () => {
                  const began = performance.now();
                  new inkjs.Compiler(ink).Compile();
                  return performance.now() - began;
                }).sort((one, other) => one - other)[20]""", story())).doubleValue();
    }

    /** What a keen pupil writes: ways that fork, join and double back, a key to find, and coins to count. */
    private static String story() {
        StringBuilder ink = new StringBuilder("# title: The Tower\nVAR has_key = false\nVAR coins = 0\n-> room_1\n");
        for (int room = 1; room < SCENES - 1; room++) {
            ink.append("\n=== room_%d ===\nYou are in room %d. It is dusty, and something rustles in the corner.\n"
                    .formatted(room, room));
            ink.append(room % 7 == 0 ? "~ coins = coins + 1\n" : room == 4 ? "~ has_key = true\n" : "");
            ink.append("+ [Take the stairs] -> room_%d\n".formatted(room + 1));
            ink.append("+ %s[Try the door] -> room_%d\n"
                    .formatted(
                            room % 5 == 0 ? "{has_key} " : room == 26 ? "{coins > 2} " : "",
                            Math.min(SCENES, room + 2)));
            ink.append(room % 7 == 3 ? "+ [Go back] -> room_%d\n".formatted(room - 1) : "");
        }
        return ink + "\n=== room_29 ===\n# ending: lose Lost\nNight falls.\n-> END\n"
                + "\n=== room_30 ===\n# ending: win The Top\nWhat a view!\n-> END";
    }
}
