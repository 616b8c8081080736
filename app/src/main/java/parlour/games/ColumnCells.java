package parlour.games;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The cells of one column. Most columns say the same few things again and again, so each text is kept once. */
public final class ColumnCells {
    /** A cell that is longer than this is no number or date. */
    static final int LONGEST_MEASURE = 60;

    private static final int REMEMBERED = 20_000;
    private static final int SAMPLE = 2000;

    private final Texts texts;
    private final Codes codes;
    private final Map<String, Integer> known = new HashMap<>();
    private long characters;

    ColumnCells() {
        this(new Texts(), new Codes());
        texts.add("");
    }

    private ColumnCells(Texts texts, Codes codes) {
        this.texts = texts;
        this.codes = codes;
    }

    /** The number that stands for a text in this column. */
    public int codeOf(String text) {
        Integer code = text.isEmpty() ? Integer.valueOf(0) : known.get(text);
        if (code == null) {
            code = texts.size();
            texts.add(text);
            characters += text.length();
            if (known.size() < REMEMBERED && text.length() <= LONGEST_MEASURE * 2) {
                known.put(text, code);
            }
        }
        return code;
    }

    void put(int game, int code) {
        if (code != 0) {
            codes.put(game, code);
        }
    }

    /** Lets go of what only adding needs. */
    void finish() {
        known.clear();
    }

    int code(int game) {
        return codes.get(game);
    }

    String text(int game) {
        return texts.get(codes.get(game));
    }

    /** One more than the highest code. */
    int codes() {
        return texts.size();
    }

    long characters() {
        return characters;
    }

    /** The first filled cells, as {@link #measure} has them. */
    List<String> sample(int games) {
        List<String> sample = new ArrayList<>();
        Map<Integer, String> seen = new HashMap<>();
        for (int game = 0; codes() > 1 && game < games && sample.size() < SAMPLE; game++) {
            if (code(game) != 0) {
                sample.add(seen.computeIfAbsent(code(game), code -> measure(texts.get(code))));
            }
        }
        return sample;
    }

    /** A cell made ready to be read as a number or a date. */
    static String measure(String cell) {
        // Folding would turn 1½ into 11⁄2, which is why a fraction gets a space.
        return cell.length() > LONGEST_MEASURE
                ? "…"
                : Folding.plain(cell.replace("½", " ½")).strip();
    }

    void writeTo(IndexOutput out) throws IOException {
        texts.writeTo(out);
        codes.writeTo(out);
    }

    static ColumnCells readFrom(IndexInput in) throws IOException {
        return new ColumnCells(Texts.readFrom(in), Codes.readFrom(in));
    }
}
