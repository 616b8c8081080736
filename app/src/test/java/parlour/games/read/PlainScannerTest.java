package parlour.games.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PlainScannerTest {
    @Test
    void aBlockOfEmptyLinesTakesNoMoreMemoryThanItsMarksNeed() {
        PlainScanner.Block block = new PlainScanner.Block();
        Arrays.fill(block.bytes, (byte) '\n');
        block.size = block.bytes.length;

        new PlainScanner().scan(block);

        assertThat(block.marked).isEqualTo(4 * block.size);
        assertThat(block.marks.length - block.marked).isLessThan(100);
    }
}
