package parlour.games.read;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what the cells of one column came to, by their bytes, so that each different cell is read only once. */
final class CellMemory<T> {
    private static final int MOST_SLOTS = 1 << 17;
    private static final int MOST_CHARACTERS = 1 << 21;
    private static final int PROBES = 16;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Known<T>(int hash, char[] cell, T value) {}

    private final int column;
    private final Function<String, T> reader;
    private @Nullable Known<T>[] slots = slots(1 << 6);
    private int size;
    private int characters;

    CellMemory(int column, Function<String, T> reader) {
        this.column = column;
        this.reader = reader;
    }

    T of(CsvRow row) {
        char[] chars = row.chars();
        int from = row.start(column);
        int to = row.start(column + 1);
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = hash * 31 + chars[at];
        }
        hash = (hash * 0x9E3779B9) >>> 8;
        for (int probe = 0; probe < PROBES; probe++) {
            Known<T> known = slots[(hash + probe) & (slots.length - 1)];
            if (known == null) {
                break;
            }
            if (known.hash == hash && Arrays.equals(known.cell, 0, known.cell.length, chars, from, to)) {
                return known.value;
            }
        }
        T value = reader.apply(row.cell(column));
        if (characters < MOST_CHARACTERS && size * 2 < MOST_SLOTS) {
            characters += to - from;
            keep(new Known<>(hash, Arrays.copyOfRange(chars, from, to), value));
        }
        return value;
    }

    private void keep(Known<T> known) {
        if (++size * 2 > slots.length) {
            @Nullable Known<T>[] before = slots;
            slots = slots(before.length * 2);
            for (Known<T> earlier : before) {
                if (earlier != null) {
                    place(earlier);
                }
            }
        }
        place(known);
    }

    private void place(Known<T> known) {
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (known.hash + probe) & (slots.length - 1);
            if (slots[slot] == null) {
                slots[slot] = known;
                return;
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static <T> @Nullable Known<T>[] slots(int count) {
        return (@Nullable Known<T>[]) new Known<?>[count];
    }
}
