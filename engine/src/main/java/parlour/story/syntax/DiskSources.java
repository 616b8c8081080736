package parlour.story.syntax;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** A story's files on disk. */
record DiskSources(Path main, boolean confined) implements Sources {
    @Override
    public String mainName() {
        return Objects.requireNonNullElse(main.getFileName(), main).toString();
    }

    @Override
    public String readMain() {
        return TextFiles.read(main, LIMIT);
    }

    @Override
    public Optional<String> read(String name) {
        return locate(name).filter(Files::isRegularFile).map(file -> TextFiles.read(file, LIMIT));
    }

    @Override
    public List<String> beside(String name) {
        String prefix = name.substring(0, name.lastIndexOf('/') + 1);
        Optional<Path> folder = locate(prefix).filter(Files::isDirectory);
        if (folder.isEmpty()) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder.get())) {
            return files.limit(10_000)
                    .map(file -> prefix + file.getFileName())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private Optional<Path> locate(String name) {
        try {
            Path folder =
                    Objects.requireNonNull(main.toAbsolutePath().normalize().getParent());
            Path file = folder.resolve(name).normalize();
            if (confined
                    && (!file.startsWith(folder)
                            || (Files.exists(file) && !file.toRealPath().startsWith(folder.toRealPath())))) {
                throw new BadInputException(
                        "\"" + name + "\" is outside this story's folder. Move it in beside the story.");
            }
            return Optional.of(file);
        } catch (InvalidPathException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw BadInputException.cannotRead(name, e);
        }
    }
}
