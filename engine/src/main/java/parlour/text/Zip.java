package parlour.text;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Reads and writes zip archives. Java's zip streams would do on the JVM, but in a browser they mangle names that are not
 * ASCII, and neither tells an entry's size before unpacking it.
 */
public final class Zip {
    private static final int FILE = 0x04034b50;
    private static final int LISTING = 0x02014b50;
    private static final int END = 0x06054b50;
    private static final int FILE_BYTES = 30;
    private static final int LISTING_BYTES = 46;
    private static final int END_BYTES = 22;
    private static final short VERSION = 20;

    /** In a zip that says it was made on DOS, Linux's unzip garbles accents, even when they are marked as UTF-8. */
    private static final short MADE_ON_UNIX = 3 << 8 | VERSION;

    /** The mode of a file that anyone can read, where a listing has it. */
    private static final int ORDINARY_FILE = 0x81A4 << 16;

    private static final short ENCRYPTED = 1;
    private static final short UTF8_NAMES = 1 << 11;
    private static final short STORED = 0;
    private static final short DEFLATED = 8;
    private static final int FIRST_OF_JANUARY_1980 = 0x21 << 16;

    /** The upper half of code page 850, in which Windows writes names across western Europe and much like it in America. */
    private static final String WINDOWS_NAMES = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
            + "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";

    /** A file in an archive, which is unpacked only when its bytes are wanted. */
    public final class Packed {
        private final int listing;

        private Packed(int listing) {
            this.listing = listing;
        }

        /** Its path, as the archive spells it. */
        public String name() {
            int start = listing + LISTING_BYTES;
            return nameIn(Arrays.copyOfRange(bytes.array(), start, start + shortAt(listing + 28)));
        }

        /** Its length once unpacked, which {@link #unpack} holds it to. */
        public long size() {
            return bytes.getInt(listing + 24) & 0xFFFF_FFFFL;
        }

        /** Its content. Look at the size first. */
        public byte[] unpack() {
            int method = shortAt(listing + 10);
            if ((shortAt(listing + 8) & ENCRYPTED) != 0 || (method != STORED && method != DEFLATED)) {
                throw new BadInputException(Message.of("opening.locked-zip", name));
            }
            int header = require(bytes.getInt(listing + 42), FILE_BYTES);
            int length = bytes.getInt(listing + 20);
            int start = require(header + FILE_BYTES + shortAt(header + 26) + shortAt(header + 28), length);
            byte[] packed = Arrays.copyOfRange(bytes.array(), start, start + length);
            byte[] content = method == STORED ? packed : inflate(packed, (int) size());
            if (content.length != size() || checksum(content) != bytes.getInt(listing + 16)) {
                throw damaged();
            }
            return content;
        }
    }

    /** Keeps only the size and checksum of what is written to it. */
    private static final class Tally extends OutputStream {
        final CRC32 checksum = new CRC32();
        int size;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            checksum.update(bytes, offset, length);
            size += length;
        }
    }

    private final String name;
    private final ByteBuffer bytes;

    private Zip(String name, byte[] bytes) {
        this.name = name;
        this.bytes = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    }

    /** The files, but not the folders, in the archive called {@code name}. */
    public static List<Packed> read(String name, byte[] bytes) {
        return new Zip(name, bytes).files();
    }

    /** An archive of some files by their paths. Pictures and sound are packed already, so nothing is compressed. */
    public static byte[] write(Map<String, byte[]> files) {
        Map<String, Writable> contents = new LinkedHashMap<>();
        files.forEach((path, bytes) -> contents.put(path, out -> out.write(bytes)));
        return of(contents).bytes();
    }

    /** As {@link #write}, for files too large to hold. Each is made twice, since its checksum comes before it. */
    public static Writable of(Map<String, Writable> files) {
        return out -> {
            ByteArrayOutputStream listings = new ByteArrayOutputStream();
            int written = 0;
            for (Map.Entry<String, Writable> file : files.entrySet()) {
                Tally content = new Tally();
                file.getValue().writeTo(content);
                byte[] header = header(file.getKey().getBytes(UTF_8), content);
                out.write(header);
                file.getValue().writeTo(out);
                listings.write(listing(header, written));
                written += header.length + content.size;
            }
            listings.writeTo(out);
            ByteBuffer end = ByteBuffer.allocate(END_BYTES).order(LITTLE_ENDIAN);
            end.putInt(END).putInt(0).putShort((short) files.size()).putShort((short) files.size());
            out.write(end.putInt(listings.size()).putInt(written).array());
        };
    }

    private static byte[] header(byte[] name, Tally content) {
        ByteBuffer header = ByteBuffer.allocate(FILE_BYTES + name.length).order(LITTLE_ENDIAN);
        header.putInt(FILE).putShort(VERSION).putShort(UTF8_NAMES).putShort(STORED);
        header.putInt(FIRST_OF_JANUARY_1980).putInt((int) content.checksum.getValue());
        header.putInt(content.size).putInt(content.size);
        return header.putShort((short) name.length)
                .putShort((short) 0)
                .put(name)
                .array();
    }

    /** A listing repeats its file's header, with no comment or disk number. */
    private static byte[] listing(byte[] header, int place) {
        int nameLength = header.length - FILE_BYTES;
        ByteBuffer listing = ByteBuffer.allocate(LISTING_BYTES + nameLength).order(LITTLE_ENDIAN);
        listing.putInt(LISTING).putShort(MADE_ON_UNIX).put(header, 4, FILE_BYTES - 4);
        return listing.put(new byte[6])
                .putInt(ORDINARY_FILE)
                .putInt(place)
                .put(header, FILE_BYTES, nameLength)
                .array();
    }

    private List<Packed> files() {
        int end = bytes.limit() - END_BYTES;
        while (end >= 0 && bytes.getInt(end) != END) {
            end--;
        }
        int listing = bytes.getInt(require(end, END_BYTES) + 16);
        List<Packed> files = new ArrayList<>();
        for (int left = shortAt(end + 10); left > 0; left--) {
            if (bytes.getInt(require(listing, LISTING_BYTES)) != LISTING) {
                throw damaged();
            }
            int length = LISTING_BYTES + shortAt(listing + 28) + shortAt(listing + 30) + shortAt(listing + 32);
            Packed file = new Packed(require(listing, length));
            if (!file.name().endsWith("/") && !file.name().endsWith("\\")) {
                files.add(file);
            }
            listing += length;
        }
        return files;
    }

    private byte[] inflate(byte[] packed, int size) {
        Inflater inflater = new Inflater(true);
        try {
            // Without a zlib wrapper, the inflater wants one byte more than the data.
            inflater.setInput(Arrays.copyOf(packed, packed.length + 1));
            byte[] content = new byte[size];
            for (int filled = 0, more = 1; filled < size && more > 0; filled += more) {
                more = inflater.inflate(content, filled, size - filled);
            }
            return content;
        } catch (DataFormatException e) {
            throw damaged();
        } finally {
            inflater.end();
        }
    }

    /** A Mac writes UTF-8 without saying so, which leaves only the bytes to go by. */
    private static String nameIn(byte[] written) {
        String name = new String(written, UTF_8);
        if (name.indexOf('\uFFFD') < 0) {
            return name;
        }
        StringBuilder letters = new StringBuilder();
        for (byte each : written) {
            letters.append(each >= 0 ? (char) each : WINDOWS_NAMES.charAt(each + 128));
        }
        return letters.toString();
    }

    private static int checksum(byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content, 0, content.length);
        return (int) checksum.getValue();
    }

    private int shortAt(int place) {
        return bytes.getShort(place) & 0xFFFF;
    }

    /** A place that the archive points to, if so many bytes are really there. */
    private int require(int place, int length) {
        if (place < 0 || length < 0 || length > bytes.limit() - place) {
            throw damaged();
        }
        return place;
    }

    private BadInputException damaged() {
        return new BadInputException(Message.of("opening.damaged", name));
    }
}
