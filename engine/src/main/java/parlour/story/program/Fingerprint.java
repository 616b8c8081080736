package parlour.story.program;

import java.util.List;
import parlour.text.Sha256;

/** Hashes everything about a program that a saved state depends on. */
final class Fingerprint {
    private final StringBuilder facts = new StringBuilder();

    private Fingerprint() {}

    static String of(List<Instruction> code, List<ChoicePoint> choices, Symbols symbols) {
        Fingerprint print = new Fingerprint();
        for (Instruction step : code) {
            print.add(step.op(), step.operand(), step.target(), step.operator(), step.enters());
            print.addValue(step.value());
        }
        for (ChoicePoint choice : choices) {
            print.add(choice.conditional(), choice.texts(), choice.fallback(), choice.onceCounter(), choice.label());
        }
        symbols.initialValues().forEach(print::addValue);
        symbols.lists().items().forEach(item -> print.add(item.list(), item.name(), item.number()));
        print.add(symbols.globals(), symbols.temps(), symbols.counters().size(), symbols.timedCounters());
        return Sha256.hex(print.facts.toString()).substring(0, 32);
    }

    private void addValue(Value value) {
        add(value.kind().key(), value, value instanceof Value.Items list ? list.lists() : "");
    }

    private void add(Object... parts) {
        for (Object part : parts) {
            facts.append(part).append('\0');
        }
    }
}
