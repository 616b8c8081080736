package parlour.story.link;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.program.ListItem;
import parlour.story.program.ListTable;
import parlour.story.program.Value;
import parlour.text.Message;

/** Works out the values that are known before play: literals, and the first values of global variables. */
final class Constants {
    private Constants() {}

    /** The value of a number, truth, string or list. */
    static Optional<Value> literal(Code code, ListTable lists) {
        if (code instanceof Code.Whole whole) {
            return Optional.of(Value.of(whole.number()));
        } else if (code instanceof Code.Decimal decimal) {
            return Optional.of(new Value.Real(decimal.number()));
        } else if (code instanceof Code.Truth truth) {
            return Optional.of(Value.of(truth.truth()));
        } else if (code instanceof Code.Text text) {
            return Optional.of(Value.of(text.text()));
        } else if (code instanceof Code.Items list) {
            List<ListItem> items = list.items().keySet().stream()
                    .map(name ->
                            lists.named(name).orElseThrow(() -> Linker.refusal(Message.of("json.unknownItem", name))))
                    .toList();
            return Optional.of(lists.of(items, list.origins()));
        }
        return code == Command.VOID ? Optional.of(Value.NOTHING) : Optional.empty();
    }

    /** What each global variable holds when play begins. */
    static List<Value> initial(Bytecode story, Slots slots, Function<Place, Value> targets) {
        Value[] globals = new Value[slots.globals()];
        Arrays.fill(globals, Value.of(0));
        Value value = Value.NOTHING;
        for (Code code :
                story.root().child(Bytecode.GLOBALS).map(Container::content).orElse(List.of())) {
            Optional<Value> literal = literal(code, slots.lists);
            if (code == Command.BEGIN_STRING) {
                value = Value.of("");
            } else if (literal.isPresent()) {
                value = literal.get();
            } else if (code instanceof Code.Address address) {
                value = targets.apply(address.of());
            } else if (code instanceof Code.Get get && slots.global(get.name()) >= 0) {
                value = globals[slots.global(get.name())];
            } else if (code instanceof Code.Get get) {
                value = Value.Items.of(slots.lists
                        .named(get.name())
                        .orElseThrow(() -> Linker.refusal(Message.of("json.unknownName", get.name()))));
            } else if (code instanceof Code.Assign assign && slots.global(assign.variable()) >= 0) {
                globals[slots.global(assign.variable())] = value;
            } else if (!(code instanceof Command)) {
                throw Linker.refusal(Message.of("json.notConstant"));
            }
        }
        return List.of(globals);
    }
}
