package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.room.RoomCopy;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;

class RoomFormatTest {
    @Test
    void aCopyIsStoredAtAByteACharacterAndComesBackWhole() {
        StoryFiles story =
                StoryFiles.of("洞窟.ink", "“Café” \\😀").withMedia(List.of(MediaFile.of("a.gif", new byte[100_000])));
        RoomCopy copy = new RoomCopy.OfStory("id", "It’s dark", story);

        String stored = RoomFormat.write(copy);

        assertThat(stored.chars().max().orElseThrow()).isLessThanOrEqualTo(0xFF);
        assertThat(RoomFormat.readCopy(stored)).isEqualTo(copy);
    }
}
