package parlour.story.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Decimals;
import parlour.text.Json;

/** Writes standard ink JSON, version 21. */
public final class JsonWriter {
    private JsonWriter() {}

    /** The JSON of a story. */
    public static String write(Bytecode story) {
        return Json.write(Json.object(
                "inkVersion", JsonReader.NEWEST, "root", container(story.root()), "listDefs", story.lists()));
    }

    private static List<@Nullable Object> container(Container container) {
        List<@Nullable Object> json = new ArrayList<>();
        for (Code code : container.content()) {
            json.add(code instanceof Container child ? container(child) : element(code, container));
        }
        Map<String, @Nullable Object> extras = Json.object();
        for (Container child : container.aside()) {
            extras.put(child.name(), container(child));
        }
        if (container.flags() != 0) {
            extras.put("#f", container.flags());
        }
        if (container.index() >= 0 && !container.name().isEmpty()) {
            extras.put("#n", container.name());
        }
        json.add(extras.isEmpty() ? null : extras);
        return json;
    }

    private static Object element(Code code, Container holder) {
        if (code instanceof Command command) {
            return command.word();
        } else if (code instanceof Code.Text text) {
            return text(text.text().equals("\n") ? "\n" : "^" + text.text());
        } else if (code instanceof Code.Operation operation) {
            return operation.symbol();
        } else if (code instanceof Code.Whole whole) {
            return whole.number();
        } else if (code instanceof Code.Decimal decimal) {
            return decimal(decimal.number());
        } else if (code instanceof Code.Truth truth) {
            return truth.truth();
        }
        return object(code, holder);
    }

    // Before it parses JSON, inkjs rewrites whatever looks like ", 2.0", and so cannot load ",0.05" or a sentence with
    // such a number in it. The next two methods spell those in ways that mean the same to every reader.

    private static Object decimal(float number) {
        String digits = Decimals.of(number).plain();
        if (digits.contains(".0")) {
            return new Json.Verbatim("[" + digits + ",null]");
        }
        return new Json.Verbatim(digits.contains(".") ? digits : digits + ".0");
    }

    private static Object text(String text) {
        return text.contains(".0") ? new Json.Verbatim(Json.write(text).replace(",", "\\u002c")) : text;
    }

    private static Map<String, @Nullable Object> object(Code code, Container holder) {
        if (code instanceof Code.Divert divert) {
            return flagged(key(divert.style()), Paths.from(holder, divert.to()), "c", divert.conditional());
        } else if (code instanceof Code.VariableDivert divert) {
            return Json.object(key(divert.style()), divert.variable(), "var", true);
        } else if (code instanceof Code.External external) {
            return Json.object("x()", external.name(), "exArgs", external.arguments());
        } else if (code instanceof Code.Address address) {
            return Json.object("^->", address.of().path());
        } else if (code instanceof Code.Pointer pointer) {
            return Json.object("^var", pointer.variable(), "ci", -1);
        } else if (code instanceof Code.Get get) {
            return Json.object("VAR?", get.name());
        } else if (code instanceof Code.Count count) {
            return Json.object("CNT?", Paths.from(holder, count.of()));
        } else if (code instanceof Code.Assign assign) {
            return flagged(assign.global() ? "VAR=" : "temp=", assign.variable(), "re", !assign.declares());
        } else if (code instanceof Code.Choice choice) {
            return Json.object("*", Paths.from(holder, choice.body()), "flg", choice.flags());
        } else if (code instanceof Code.Items list) {
            return list.origins().isEmpty()
                    ? Json.object("list", list.items())
                    : Json.object("list", list.items(), "origins", list.origins());
        } else if (code instanceof Code.Tag tag) {
            return Json.object("#", tag.text());
        }
        return Json.object("->", ((Code.Broken) code).path());
    }

    private static Map<String, @Nullable Object> flagged(String name, String value, String flag, boolean set) {
        return set ? Json.object(name, value, flag, true) : Json.object(name, value);
    }

    static String key(Code.Style style) {
        return switch (style) {
            case JUMP -> "->";
            case FUNCTION -> "f()";
            case TUNNEL -> "->t->";
        };
    }
}
