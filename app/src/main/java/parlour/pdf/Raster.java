package parlour.pdf;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.jspecify.annotations.Nullable;

/**
 * A picture as pixels on white, the right way up and no larger than print needs.
 *
 * @param width with {@code height}, the size in points at which a screen would show it
 */
record Raster(BufferedImage pixels, float width, float height, boolean isPhoto) {
    private static final int LONGEST_SIDE = 1200;
    private static final long MOST_PIXELS = 120_000_000;
    private static final float POINTS_A_PIXEL = 0.75f;

    /** Reads a PNG, JPEG, GIF or SVG file; empty for any other, and for a damaged one. */
    static Optional<Raster> of(byte[] file) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            return readers.hasNext() ? decode(readers.next(), in) : drawSvg(file);
        } catch (IOException | RuntimeException | StackOverflowError unreadable) {
            return Optional.empty();
        } catch (LinkageError | InternalError noGraphics) {
            // A Java without its graphics libraries, or a system without fonts, can still print the words.
            return Optional.empty();
        }
    }

    private static Optional<Raster> decode(ImageReader reader, ImageInputStream in) throws IOException {
        try {
            reader.setInput(in);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height > MOST_PIXELS) {
                return Optional.empty();
            }
            // Skipping pixels as they are read keeps a large photo out of memory.
            int stride = Math.max(1, Math.max(width, height) / LONGEST_SIDE);
            ImageReadParam how = reader.getDefaultReadParam();
            how.setSourceSubsampling(stride, stride, 0, 0);
            boolean isPhoto = reader.getFormatName().equalsIgnoreCase("jpeg");
            BufferedImage read = reader.read(0, how);
            BufferedImage pixels =
                    onWhite(read.getWidth(), read.getHeight(), canvas -> canvas.drawImage(read, 0, 0, null));
            Orientation turned = isPhoto ? orientation(reader) : null;
            pixels = turned == null
                    ? pixels
                    : ExifFilterUtils.getFilterForOrientation(turned).apply(pixels);
            float scale = stride * POINTS_A_PIXEL;
            return Optional.of(new Raster(pixels, pixels.getWidth() * scale, pixels.getHeight() * scale, isPhoto));
        } finally {
            reader.dispose();
        }
    }

    /** Java refuses the metadata of some photos whose pixels it reads well. */
    private static @Nullable Orientation orientation(ImageReader reader) {
        try {
            return ExifUtils.getExifOrientation(reader, 0);
        } catch (IOException | RuntimeException unreadable) {
            return null;
        }
    }

    private static Optional<Raster> drawSvg(byte[] file) {
        LoaderContext alone = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .build();
        SVGDocument drawing = new SVGLoader().load(new ByteArrayInputStream(file), null, alone);
        if (drawing == null || !(drawing.size().width > 0 && drawing.size().height > 0)) {
            return Optional.empty();
        }
        float scale = LONGEST_SIDE / Math.max(drawing.size().width, drawing.size().height);
        int width = Math.max(1, Math.round(drawing.size().width * scale));
        int height = Math.max(1, Math.round(drawing.size().height * scale));
        BufferedImage pixels = onWhite(width, height, canvas -> {
            canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            drawing.render(null, canvas, new ViewBox(width, height));
        });
        return Optional.of(new Raster(
                pixels, drawing.size().width * POINTS_A_PIXEL, drawing.size().height * POINTS_A_PIXEL, false));
    }

    private static BufferedImage onWhite(int width, int height, Consumer<Graphics2D> painter) {
        BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = pixels.createGraphics();
        try {
            canvas.setColor(Color.WHITE);
            canvas.fillRect(0, 0, width, height);
            painter.accept(canvas);
        } finally {
            canvas.dispose();
        }
        return pixels;
    }
}
