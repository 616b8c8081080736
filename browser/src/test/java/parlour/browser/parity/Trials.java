package parlour.browser.parity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.jso.JSExport;
import parlour.fill.Dictionary;
import parlour.fill.Seeds;
import parlour.fill.read.TemplateReader;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.Transcripts;
import parlour.story.check.Budget;
import parlour.story.check.Checker;
import parlour.story.check.Report;
import parlour.story.files.StoryFiles;
import parlour.story.play.Answer;
import parlour.story.play.Game;
import parlour.story.play.JournalFormat;
import parlour.story.play.Prompt;
import parlour.story.play.Resumed;
import parlour.story.play.Story;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Json;
import parlour.text.Sha256;
import parlour.text.SplitMix;
import parlour.text.Unicode;

/** Work for the engine that can be done on either target. */
public final class Trials {
    private Trials() {}

    /** The result of a trial as JSON, given its name and its input as JSON. */
    @JSExport
    public static String trial(String name, String input) {
        Json json = Json.parse(input);
        try {
            return Json.write(
                    switch (name) {
                        case "play" ->
                            play(
                                    compile(json),
                                    Transcripts.answers(json.get("answers").text()));
                        case "check" ->
                            check(
                                    compile(json),
                                    json.get("moves").intValue(),
                                    json.get("states").intValue());
                        case "carry on" ->
                            carryOn(
                                    Story.of(compile(json).orThrow()),
                                    json.get("save").text());
                        case "fill" -> fill(Decoding.plainText(json.bytes(), "template.txt"));
                        case "match" -> match(json);
                        case "text" ->
                            json.items().stream().map(text -> text(text.text())).toList();
                        case "chance" -> chance(Long.parseLong(json.text()));
                        case "pipeline" -> new Pipelines(json.longValue()).run();
                        case "containers" -> new Containers().use(json.longValue());
                        case "decode" ->
                            Decoding.decode(json.bytes()).chars().boxed().toList();
                        case "race" ->
                            new Race(compile(json).orThrow())
                                    .play(json.get("games").intValue());
                        default -> throw new IllegalArgumentException(name);
                    });
        } catch (BadInputException e) {
            return Json.write(Map.of("refused", e.explanation()));
        }
    }

    private static Compilation compile(Json input) {
        return Ink.compile(StoryFiles.parseStored(input.get("story").text()));
    }

    private static Object play(Compilation story, List<Integer> answers) {
        Map<String, Object> result = Json.object(
                "errors",
                story.errors().toString(),
                "warnings",
                story.warnings().toString());
        story.program().ifPresent(program -> {
            result.put("transcript", Transcripts.play(program, answers));
            result.put("throughJson", Transcripts.play(Transcripts.throughJson(story), answers));
            result.put("hash", program.hash());
        });
        return result;
    }

    /** The clock ticks each time that it is read, so a search that cannot finish stops at the same place on both. */
    private static Object check(Compilation story, int moves, int states) {
        long[] ticks = {0};
        Report report =
                new Checker(new Budget(Duration.ofNanos(moves), states, 100 << 20), () -> ++ticks[0]).check(story);
        return Json.object(
                "verdict", report.verdict(),
                "states", report.states(),
                "reached", report.coverage().reached(),
                "endings",
                        report.endings().stream()
                                .map(end -> end.position() + " " + end.path())
                                .toList(),
                "problems",
                        report.problems().stream()
                                .map(found -> found.diagnostic() + " "
                                        + found.path().map(Object::toString).orElse(""))
                                .toList());
    }

    /** Opens a save, or else starts a game, and makes a few more moves. */
    private static Object carryOn(Story story, String save) {
        Resumed resumed = save.isEmpty()
                ? new Resumed(Game.start(story, Long.MIN_VALUE + 7), 0)
                : Game.resume(story, JournalFormat.read(save, "save"));
        Game game = resumed.game();
        List<String> seen = new ArrayList<>();
        for (int move = 0; move < 4; move++) {
            game.current()
                    .paragraphs()
                    .forEach(paragraph -> seen.add(paragraph.prose().plain()));
            Prompt prompt = game.current().prompt();
            String typed = prompt instanceof Prompt.Choose choose
                    ? "" + (1 + game.moves() % choose.options().size())
                    : "Zoë 🦄";
            game = game.after(Answer.to(prompt, typed));
        }
        return Json.object("lost", resumed.lostMoves(), "seen", seen, "save", JournalFormat.write(game.journal()));
    }

    private static Object fill(String text) {
        return TemplateReader.read(text, "template.txt").templates().stream()
                .map(template -> template.fill(template.completed(List.of(), Dictionary.bundled(), Seeds.random(1)))
                        .text())
                .toList();
    }

    private static Object match(Json input) {
        Pattern pattern =
                Pattern.compile(input.get("pattern").text(), input.get("flags").intValue());
        List<String> found = new ArrayList<>();
        for (Json text : input.get("texts").items()) {
            Matcher matcher = pattern.matcher(text.text());
            StringBuilder spans = new StringBuilder()
                    .append(matcher.matches())
                    .append(matcher.reset().lookingAt());
            for (matcher.reset(); matcher.find(); ) {
                for (int group = 0; matcher.end() > matcher.start() && group <= matcher.groupCount(); group++) {
                    spans.append(' ').append(matcher.start(group)).append('-').append(matcher.end(group));
                }
            }
            found.add(spans.toString());
        }
        return found;
    }

    private static Object text(String text) {
        return Json.object(
                "text",
                text,
                "forms",
                List.of(Unicode.composed(text), Unicode.compatible(text), Unicode.withoutAccents(text)),
                "cases",
                List.of(text.toLowerCase(Locale.ROOT), text.toUpperCase(Locale.ROOT)),
                "stripped",
                List.of(text.strip(), text.stripLeading(), text.stripTrailing(), text.isBlank()),
                "found",
                List.of(text.indexOf("a", -1), text.indexOf(" ", 2), text.indexOf("", 1_000)),
                "lines",
                text.lines().toList(),
                "replaced",
                List.of(
                        text.replace("a", "$"),
                        text.replace("aa", ""),
                        text.replace(" ", "$&$$"),
                        text.replace("", "-").length(),
                        text.replaceAll("\\s+", "_"),
                        List.of(text.split(" ", -1))),
                "characters",
                text.codePoints()
                        .mapToObj(c -> List.of(
                                Character.getType(c),
                                Character.isLetter(c),
                                Character.isLetterOrDigit(c),
                                Character.isWhitespace(c),
                                Character.isUpperCase(c),
                                Character.isLowerCase(c),
                                Character.isAlphabetic(c),
                                Character.isDigit(c),
                                Character.toUpperCase(c),
                                Character.toLowerCase(c),
                                Character.toTitleCase(c)))
                        .toList(),
                "hashes",
                List.of(text.hashCode(), Sha256.hex(text)));
    }

    private static Object chance(long seed) {
        SplitMix random = new SplitMix(seed);
        return List.of(
                random.nextLong(),
                random.nextInt(),
                random.nextInt(6),
                random.nextLong(-5, 1L << 40),
                random.split().nextLong(),
                Seeds.random(seed).nextInt(1_000),
                Seeds.random(seed).nextInt(64));
    }
}
