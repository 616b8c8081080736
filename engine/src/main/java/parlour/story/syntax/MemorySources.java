package parlour.story.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.TooLargeException;

/** A story's files, given as text. */
record MemorySources(String mainName, Map<String, String> files) implements Sources {
    @Override
    public String readMain() {
        return read(mainName).orElseThrow(() -> new BadInputException("There is no file called " + mainName + "."));
    }

    @Override
    public Optional<String> read(String name) {
        String text = files.get(name);
        if (text == null) {
            return Optional.empty();
        } else if (text.length() > LIMIT) {
            throw TooLargeException.over(name, LIMIT);
        }
        return Optional.of(Decoding.withPlainLineEnds(text.startsWith("\uFEFF") ? text.substring(1) : text));
    }

    @Override
    public List<String> beside(String name) {
        return files.keySet().stream().sorted().toList();
    }
}
