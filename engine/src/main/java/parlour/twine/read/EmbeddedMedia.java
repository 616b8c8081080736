package parlour.twine.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.story.files.MediaFile;
import parlour.story.files.MediaTypes;
import parlour.text.Decoding;
import parlour.text.Message;
import parlour.text.TooLargeException;

/**
 * Takes the pictures and sounds in Base64 {@code data:} addresses out of a file, and leaves a name for each. They can be
 * nearly all of its size, so this is done to its bytes, and they are never part of the text that is parsed and copied.
 */
final class EmbeddedMedia {
    private static final String SCHEME = "data:";
    private static final String ENCODING = ";base64,";
    private static final int LONGEST_TYPE = 100;

    /** Enough of a font, a film or a damaged picture for its author to know it again. */
    private static final int QUOTED = 40;

    /** A multiple of four, which Base64 reads without padding. */
    private static final int DIGITS_AT_ONCE = 1 << 16;

    private final byte[] file;
    private final ByteArrayOutputStream rest = new ByteArrayOutputStream();
    private final Map<String, MediaFile> byName = new HashMap<>();
    private final Map<Content, String> names = new HashMap<>();
    private int copied;

    /** Bytes as a key, since a story may embed one picture many times. */
    private static final class Content {
        final byte[] bytes;

        Content(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Content content && Arrays.equals(bytes, content.bytes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(bytes);
        }
    }

    private EmbeddedMedia(byte[] file) {
        this.file = file;
    }

    /** The text that is left of a file, and its pictures and sounds by the names left for them. */
    record Parted(String text, Map<String, MediaFile> media) {}

    /** Parts a file, unless it is not text or more than {@code limit} bytes of that would be left. */
    static Parted takeFrom(String name, byte[] bytes, int limit) {
        byte[] file = Decoding.utf16(bytes, bytes.length).isPresent()
                ? Decoding.decode(bytes).getBytes(UTF_8)
                : bytes;
        EmbeddedMedia media = new EmbeddedMedia(file);
        for (int at = 0; at < file.length; at = media.step(at)) {
            if (media.rest.size() + at - media.copied >= limit) {
                throw TooLargeException.over(Message.of("twine.text", name), limit);
            }
        }
        media.copyUpTo(file.length);
        return new Parted(Decoding.plainText(media.rest.toByteArray(), name), media.byName);
    }

    /** Takes out the address that starts here, if one does, and says where to go on. */
    private int step(int at) {
        int start = (file[at] | ' ') == 'd' && has(SCHEME, at) ? startOfDigits(at) : -1;
        if (start < 0) {
            return at + 1;
        }
        int end = endOfDigits(start);
        Optional<String> name = decode(start, end).flatMap(this::keep);
        if (name.isPresent() || end - start > QUOTED) {
            copyUpTo(name.isPresent() ? at : start + QUOTED);
            byte[] mark = name.orElse("...").getBytes(UTF_8);
            rest.write(mark, 0, mark.length);
            copied = end;
        }
        return end;
    }

    private int startOfDigits(int address) {
        int at = address + SCHEME.length();
        for (int last = Math.min(file.length, at + LONGEST_TYPE); at < last; at++) {
            if (has(ENCODING, at)) {
                return at + ENCODING.length();
            } else if (!isDigit(file[at]) && ";.-".indexOf(file[at]) < 0) {
                break;
            }
        }
        return -1;
    }

    /** Digits may be wrapped over several lines, but only where something then closes them. */
    private int endOfDigits(int start) {
        int firstLine = afterDigits(start);
        int end = firstLine;
        int next = afterLineBreak(end);
        while (next > end && afterDigits(next) > next) {
            end = afterDigits(next);
            next = afterLineBreak(end);
        }
        return next == file.length || "\"'&)]<".indexOf(file[next]) >= 0 || has("::", next) ? end : firstLine;
    }

    private int afterDigits(int from) {
        int at = from;
        while (at < file.length && isDigit(file[at])) {
            at++;
        }
        return at;
    }

    private int afterLineBreak(int from) {
        int at = from;
        while (at < file.length && (at == from ? "\r\n" : "\r\n\t ").indexOf(file[at]) >= 0) {
            at++;
        }
        return at;
    }

    /** A part at a time, so that a long sound is not held a third time. */
    private Optional<byte[]> decode(int start, int end) {
        long digits = 0;
        for (int at = start; at < end; at++) {
            digits += isSignificant(file[at]) ? 1 : 0;
        }
        if (digits % 4 == 1) {
            return Optional.empty();
        }
        byte[] bytes = new byte[(int) (digits * 3 / 4)];
        byte[] part = new byte[(int) Math.min(digits, DIGITS_AT_ONCE)];
        for (int at = start, filled = 0; filled < bytes.length; ) {
            int taken = 0;
            for (; at < end && taken < part.length; at++) {
                if (isSignificant(file[at])) {
                    part[taken++] = file[at];
                }
            }
            byte[] decoded = Base64.getDecoder().decode(Arrays.copyOf(part, taken));
            System.arraycopy(decoded, 0, bytes, filled, decoded.length);
            filled += decoded.length;
        }
        return Optional.of(bytes);
    }

    /** The name of some content, if it is a picture or a sound. */
    private Optional<String> keep(byte[] bytes) {
        String extension = MediaTypes.extensionOf(bytes);
        if (extension.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(names.computeIfAbsent(new Content(bytes), content -> {
            String name = "media/embedded-" + (byName.size() + 1) + "." + extension;
            byName.put(name, MediaFile.of(name, bytes));
            return name;
        }));
    }

    private void copyUpTo(int end) {
        rest.write(file, copied, end - copied);
        copied = end;
    }

    private boolean has(String lowerCase, int at) {
        for (int i = 0; i < lowerCase.length(); i++) {
            if (at + i >= file.length || Character.toLowerCase((char) file[at + i]) != lowerCase.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(byte sign) {
        return isSignificant(sign) || sign == '=';
    }

    private static boolean isSignificant(byte sign) {
        return (sign >= 'a' && sign <= 'z')
                || (sign >= 'A' && sign <= 'Z')
                || (sign >= '/' && sign <= '9')
                || sign == '+';
    }
}
