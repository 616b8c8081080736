package parlour.story.bytecode;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.Message;

/** Reads ink JSON, versions 18 to 21. Every fault is a {@link BadInputException} whose message does not name the file. */
public final class JsonReader {
    static final int OLDEST = 18;
    static final int NEWEST = 21;

    /** Each of the 200 levels that a story may nest takes several containers, and each container two levels of JSON. */
    static final int DEEPEST = 2_400;

    /** Inky's "export for web" wraps the JSON in a line of JavaScript. */
    private static final Pattern START = Pattern.compile("\\s*+(?:var storyContent\\s*+=\\s*+)?(?=\\{\\s*+\")");

    private final List<Consumer<Container>> links = new ArrayList<>();
    private int depth;

    private JsonReader() {}

    /** Whether a file holds compiled ink rather than source. */
    public static boolean recognises(String name, String text) {
        return name.toLowerCase(Locale.ROOT).endsWith(".json")
                || (START.matcher(text).lookingAt() && text.contains("\"inkVersion\""));
    }

    /** The story in a text. */
    public static Bytecode read(String text) {
        if (text.isBlank()) {
            return new JsonReader().story(null);
        }
        Matcher start = START.matcher(text);
        try {
            Json json = Json.parseFirst(start.lookingAt() ? text.substring(start.end()) : text, DEEPEST);
            return new JsonReader().story(json.plain());
        } catch (MalformedJsonException e) {
            throw new BadInputException(
                    e.isPastLimit() ? Message.of("json.pastLimit") : Message.of("json.damaged", e.line(), e.column()),
                    e);
        }
    }

    private Bytecode story(@Nullable Object json) {
        if (!(json instanceof Map<?, ?> top
                && top.get("inkVersion") instanceof Integer version
                && top.get("root") instanceof List<?> content)) {
            throw new BadInputException(Message.of("json.notInk"));
        }
        if (version < OLDEST || version > NEWEST) {
            throw new BadInputException(Message.of("json.otherVersion", version, OLDEST, NEWEST));
        }
        Map<String, Map<String, Integer>> lists = new LinkedHashMap<>();
        if (top.get("listDefs") instanceof Map<?, ?> definitions) {
            definitions.forEach((name, items) -> lists.put(name.toString(), numbers(items)));
        }
        Container root = container("", content);
        links.forEach(link -> link.accept(root));
        return Bytecode.of(root, lists);
    }

    private Container container(String name, List<?> json) {
        if (++depth > DEEPEST / 2) {
            throw new BadInputException(Message.of("json.pastLimit"));
        }
        Container container = new Container(name, null);
        if (json.isEmpty() || !(orEmpty(json.get(json.size() - 1)) instanceof Map<?, ?> extras)) {
            throw unknown(Message.of("json.openContainer"));
        }
        for (Object element : json.subList(0, json.size() - 1)) {
            container.add(
                    element instanceof List<?> child ? inline(child, container) : element(orEmpty(element), container),
                    null);
        }
        for (Map.Entry<?, ?> extra : extras.entrySet()) {
            if (extra.getValue() instanceof List<?> child && !extra.getKey().equals("")) {
                container.addAside(container(extra.getKey().toString(), child));
            }
        }
        if (extras.get("#f") instanceof Integer flags) {
            container.flag(flags & (Container.VISITS | Container.TURNS | Container.START_ONLY));
        }
        if (name.isEmpty() && extras.get("#n") instanceof String own) {
            container.name(own);
        }
        if (!Paths.isMadeUp(container.name())) {
            container.label(container.name());
        }
        depth--;
        return container;
    }

    /** A container that holds one decimal and nothing else is that decimal, as {@link JsonWriter} spells some. */
    private Code inline(List<?> json, Container holder) {
        return json.size() == 2 && json.get(0) instanceof Double && json.get(1) == null
                ? element(json.get(0), holder)
                : container("", json);
    }

    private Code element(Object json, Container holder) {
        if (json instanceof String word) {
            if (word.startsWith("^") || word.equals("\n")) {
                return new Code.Text(word.equals("\n") ? word : word.substring(1));
            }
            return Command.forWord(word).map(Code.class::cast).orElseGet(() -> new Code.Operation(word));
        } else if (json instanceof Integer whole) {
            return new Code.Whole(whole);
        } else if (json instanceof Number decimal && Float.isFinite(decimal.floatValue())) {
            return new Code.Decimal(decimal.floatValue());
        } else if (json instanceof Boolean truth) {
            return new Code.Truth(truth);
        } else if (json instanceof Map<?, ?> fields) {
            return object(fields, holder);
        }
        throw unknown(Message.of("json.largeNumber"));
    }

    private Code object(Map<?, ?> json, Container holder) {
        for (Code.Style style : Code.Style.values()) {
            if (json.get(JsonWriter.key(style)) instanceof String to) {
                boolean conditional = json.containsKey("c");
                if (conditional && (json.containsKey("var") || style != Code.Style.JUMP)) {
                    throw unknown(Message.of("json.conditionalCall"));
                }
                return json.containsKey("var")
                        ? new Code.VariableDivert(style, to)
                        : linked(holder, to, place -> new Code.Divert(style, place, conditional));
            }
        }
        if (json.get("*") instanceof String body) {
            return linked(
                    holder,
                    body,
                    place -> new Code.Choice(place, json.get("flg") instanceof Integer flags ? flags : 0));
        } else if (json.get("^->") instanceof String path) {
            return linked(holder, path, Code.Address::new);
        } else if (json.get("CNT?") instanceof String path) {
            return linked(holder, path, Code.Count::new);
        } else if (json.get("VAR?") instanceof String name) {
            return new Code.Get(name);
        } else if (json.get("VAR=") instanceof String name) {
            return new Code.Assign(name, true, !json.containsKey("re"));
        } else if (json.get("temp=") instanceof String name) {
            return new Code.Assign(name, false, !json.containsKey("re"));
        } else if (json.get("^var") instanceof String name) {
            return new Code.Pointer(name);
        } else if (json.get("x()") instanceof String name) {
            return new Code.External(name, json.get("exArgs") instanceof Integer count ? count : 0);
        } else if (json.get("#") instanceof String tag) {
            return new Code.Tag(tag);
        } else if (json.get("list") instanceof Map<?, ?> items) {
            List<?> origins = json.get("origins") instanceof List<?> names ? names : List.of();
            return new Code.Items(
                    numbers(items),
                    origins.stream()
                            .filter(String.class::isInstance)
                            .map(Object::toString)
                            .toList());
        }
        throw unknown(
                json.isEmpty()
                        ? Message.of("json.emptyElement")
                        : Message.of(
                                "json.unknownField", json.keySet().iterator().next()));
    }

    /** A stand-in for the next element of a container, which is replaced once the whole tree is there to look in. */
    private Code linked(Container holder, String path, Function<Place, Code> code) {
        int index = holder.size();
        links.add(root -> Paths.follow(root, holder, path).ifPresent(place -> holder.set(index, code.apply(place))));
        return new Code.Broken(path);
    }

    private static Object orEmpty(@Nullable Object json) {
        return json == null ? Map.of() : json;
    }

    private static Map<String, Integer> numbers(Object json) {
        if (!(json instanceof Map<?, ?> items) || !items.values().stream().allMatch(Integer.class::isInstance)) {
            throw unknown(Message.of("json.oddList"));
        }
        Map<String, Integer> numbers = new LinkedHashMap<>();
        items.forEach((name, number) -> numbers.put(name.toString(), (Integer) number));
        return numbers;
    }

    private static BadInputException unknown(Message what) {
        return new BadInputException(Message.of("json.holdsNoInk", what));
    }
}
