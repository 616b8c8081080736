package parlour.library;

import java.nio.file.Path;

/**
 * One file, or one story's folder, on a shelf.
 *
 * @param name what commands and addresses call it
 * @param path where it is, which for a bundled entry may be inside Parlour's jar
 */
public record Entry(String name, Path path, boolean bundled) {}
