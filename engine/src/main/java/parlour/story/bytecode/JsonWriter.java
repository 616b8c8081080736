package parlour.story.bytecode;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Map;

/** Writes standard ink JSON, version 21. */
public final class JsonWriter {
    private final JsonGenerator json;

    private JsonWriter(JsonGenerator json) {
        this.json = json;
    }

    /** The JSON of a story. */
    public static String write(Bytecode story) {
        StringWriter text = new StringWriter();
        JsonFactory factory = JsonFactory.builder()
                .streamWriteConstraints(StreamWriteConstraints.builder()
                        .maxNestingDepth(JsonReader.DEEPEST)
                        .build())
                .build();
        try (JsonGenerator json = factory.createGenerator(text)) {
            new JsonWriter(json).story(story);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private void story(Bytecode story) throws IOException {
        json.writeStartObject();
        json.writeNumberField("inkVersion", JsonReader.NEWEST);
        json.writeFieldName("root");
        container(story.root());
        json.writeObjectFieldStart("listDefs");
        for (Map.Entry<String, Map<String, Integer>> list : story.lists().entrySet()) {
            numbers(list.getKey(), list.getValue());
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void container(Container container) throws IOException {
        json.writeStartArray();
        for (Code code : container.content()) {
            element(code, container);
        }
        boolean named = container.index() >= 0 && !container.name().isEmpty();
        if (container.aside().isEmpty() && container.flags() == 0 && !named) {
            json.writeNull();
        } else {
            json.writeStartObject();
            for (Container child : container.aside()) {
                json.writeFieldName(child.name());
                container(child);
            }
            if (container.flags() != 0) {
                json.writeNumberField("#f", container.flags());
            }
            if (named) {
                json.writeStringField("#n", container.name());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void element(Code code, Container holder) throws IOException {
        if (code instanceof Container child) {
            container(child);
        } else if (code instanceof Command command) {
            json.writeString(command.word());
        } else if (code instanceof Code.Text text) {
            text(text.text().equals("\n") ? "\n" : "^" + text.text());
        } else if (code instanceof Code.Operation operation) {
            json.writeString(operation.symbol());
        } else if (code instanceof Code.Whole whole) {
            json.writeNumber(whole.number());
        } else if (code instanceof Code.Decimal decimal) {
            decimal(decimal.number());
        } else if (code instanceof Code.Truth truth) {
            json.writeBoolean(truth.truth());
        } else {
            json.writeStartObject();
            fields(code, holder);
            json.writeEndObject();
        }
    }

    // Before it parses JSON, inkjs rewrites whatever looks like ", 2.0", and so cannot load ",0.05" or a sentence with
    // such a number in it. The next two methods spell those in ways that mean the same to every reader.

    private void decimal(float number) throws IOException {
        String digits =
                new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
        if (digits.contains(".0")) {
            json.writeRawValue("[" + digits + ",null]");
        } else {
            json.writeNumber(digits.contains(".") ? digits : digits + ".0");
        }
    }

    private void text(String text) throws IOException {
        if (text.contains(".0")) {
            String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
            json.writeRawValue('"' + escaped.replace(",", "\\u002c") + '"');
        } else {
            json.writeString(text);
        }
    }

    private void fields(Code code, Container holder) throws IOException {
        if (code instanceof Code.Divert divert) {
            json.writeStringField(key(divert.style()), Paths.from(holder, divert.to()));
            flag("c", divert.conditional());
        } else if (code instanceof Code.VariableDivert divert) {
            json.writeStringField(key(divert.style()), divert.variable());
            flag("var", true);
        } else if (code instanceof Code.External external) {
            json.writeStringField("x()", external.name());
            json.writeNumberField("exArgs", external.arguments());
        } else if (code instanceof Code.Address address) {
            json.writeStringField("^->", address.of().path());
        } else if (code instanceof Code.Pointer pointer) {
            json.writeStringField("^var", pointer.variable());
            json.writeNumberField("ci", -1);
        } else if (code instanceof Code.Get get) {
            json.writeStringField("VAR?", get.name());
        } else if (code instanceof Code.Count count) {
            json.writeStringField("CNT?", Paths.from(holder, count.of()));
        } else if (code instanceof Code.Assign assign) {
            json.writeStringField(assign.global() ? "VAR=" : "temp=", assign.variable());
            flag("re", !assign.declares());
        } else if (code instanceof Code.Choice choice) {
            json.writeStringField("*", Paths.from(holder, choice.body()));
            json.writeNumberField("flg", choice.flags());
        } else if (code instanceof Code.Items list) {
            numbers("list", list.items());
            if (!list.origins().isEmpty()) {
                json.writeFieldName("origins");
                json.writeArray(
                        list.origins().toArray(String[]::new), 0, list.origins().size());
            }
        } else if (code instanceof Code.Tag tag) {
            json.writeStringField("#", tag.text());
        } else if (code instanceof Code.Broken broken) {
            json.writeStringField("->", broken.path());
        }
    }

    private void numbers(String field, Map<String, Integer> numbers) throws IOException {
        json.writeObjectFieldStart(field);
        for (Map.Entry<String, Integer> entry : numbers.entrySet()) {
            json.writeNumberField(entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
    }

    private void flag(String field, boolean set) throws IOException {
        if (set) {
            json.writeBooleanField(field, true);
        }
    }

    static String key(Code.Style style) {
        return switch (style) {
            case JUMP -> "->";
            case FUNCTION -> "f()";
            case TUNNEL -> "->t->";
        };
    }
}
