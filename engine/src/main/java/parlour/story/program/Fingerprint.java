package parlour.story.program;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Hashes everything about a program that a saved state depends on. */
final class Fingerprint {
    private final MessageDigest digest;

    private Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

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
        return HexFormat.of().formatHex(print.digest.digest(), 0, 16);
    }

    private void addValue(Value value) {
        add(value.kind(), value, value instanceof Value.Items list ? list.lists() : "");
    }

    private void add(Object... parts) {
        for (Object part : parts) {
            digest.update(part.toString().getBytes(StandardCharsets.UTF_8));
            digest.update((byte) 0);
        }
    }
}
