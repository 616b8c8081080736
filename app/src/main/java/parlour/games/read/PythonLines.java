package parlour.games.read;

import java.io.BufferedReader;
import java.io.IOException;
import parlour.text.BadInputException;

/** Reads a game a line as Python prints a dict, which several research dumps of Steam call JSON. */
final class PythonLines {
    private PythonLines() {}

    static boolean fits(Input input) {
        String first = input.start().strip().lines().findFirst().orElse("");
        return (first.startsWith("{'") || first.startsWith("{u'"))
                && Literal.parse(first).isPresent();
    }

    static void read(Input input, Rows rows) throws IOException {
        RecordReader text = new RecordReader(input);
        BufferedReader lines = new BufferedReader(text);
        long number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
            text.between(number + 1);
            if (Literal.parse(line).orElse(Datum.Text.NOTHING) instanceof Datum.Fields entry) {
                rows.add(number, entry);
            } else if (!line.isBlank()) {
                throw new BadInputException(input.name() + ":" + number + ": this line is not a whole Python dict.");
            }
        }
    }
}
