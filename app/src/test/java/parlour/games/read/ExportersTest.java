package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.games.read.Lists.games;
import static parlour.games.read.Lists.read;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The habits of particular programs, and of people who keep a list by hand. */
class ExportersTest {
    @Test
    void aColumnOfIdsIsNotTheNameWhateverItIsCalled() {
        assertThat(games(read("app_name,title,genre\n1207658924,Myst,Puzzle\nFowl,Fez,Puzzle\n")))
                .containsExactly("Myst: Puzzle", "Fez: Puzzle");
        assertThat(games(read("app_name,title,genre\n1942,Other,Arcade\n"))).containsExactly("1942: Arcade");
    }

    @Test
    void ownersNamesAreNotGames() {
        assertThat(games(read("Name,Game,Genre\nA,Myst,RPG\nA,Fez,RPG\nB,Pong,RPG\nB,Go,RPG\nB,,RPG\n")))
                .containsExactly("Myst: RPG", "Fez: RPG", "Pong: RPG", "Go: RPG");
        assertThat(games(read("Name,Game,Genre\nMyst,boxed,RPG\nFez,loose,RPG\n")))
                .containsExactly("Myst: RPG", "Fez: RPG");
    }

    @Test
    void thePrimaryNameWinsOverTranslations() {
        assertThat(games(read("""
                <boardgames><boardgame><name>Siedler</name><name primary="true">Catan</name>
                <boardgamemechanic>Dice</boardgamemechanic></boardgame></boardgames>"""))).containsExactly("Catan: Dice");
    }

    @Test
    void aDatabaseAndItsTableAreNotGames() {
        assertThat(games(read("""
                [{"type": "header"}, {"type": "database", "name": "club"},
                 {"type": "table", "name": "games", "data": [{"title": "Myst", "genre": "Puzzle"}]}]"""))).containsExactly("Myst: Puzzle");
    }

    @Test
    void commasBetweenScrapedGenresSeparateThem() {
        StringBuilder list = new StringBuilder("<gameList>");
        for (String genre : new String[] {"Race, Driving", "Sports / Golf, Race, Driving", "Shooter / Plane, Sports"}) {
            list.append("<game><name>A</name><genre>").append(genre).append("</genre></game>");
        }
        assertThat(games(read(list + "</gameList>")))
                .containsExactly("A: Race, Driving", "A: Sports | Golf | Race, Driving", "A: Shooter | Plane | Sports");
    }

    @Test
    void aBareSlashSeparatesOnlyTagsThatAreSeenApart() {
        assertThat(games(read("Name,Genre\nA,Action/RPG\nB,RPG/Puzzle\nC,Action\nD,N/A\n")))
                .containsExactly("A: Action | RPG", "B: RPG | Puzzle", "C: Action", "D:");
        assertThat(games(read("Name,Genre\nA,Quiz/Trivia\nB,RPG\n"))).containsExactly("A: Quiz/Trivia", "B: RPG");
    }

    @Test
    void aStraySlashBetweenKnownTagsSeparates() {
        assertThat(games(read("Name;Genre\nA;Action, RPG\nB;RPG, Puzzle\nC;Action / Puzzle\n")))
                .endsWith("C: Action | Puzzle");
    }

    @Test
    void hashtagsAreTags() {
        assertThat(games(read("Name,Tags\nA,#coop #puzzle\nB,#coop\n"))).containsExactly("A: coop | puzzle", "B: coop");
    }

    @Test
    void vectorsFromRAreLists() {
        assertThat(games(read("name;genres\nA;c(\"Action\", \"Indie\")\nB;Action\nC;character(0)\n")))
                .containsExactly("A: Action | Indie", "B: Action", "C:");
    }

    @Test
    void linksAndButtonsAreNoPartOfATag() {
        assertThat(games(read("Name;Tags\nA;RPG (https://example.org/RPG-1?pvs=21), Indie, +\n")))
                .containsExactly("A: RPG | Indie");
    }

    @Test
    void typeNamesAndReferencesAreNotTags() {
        assertThatThrownBy(() -> read("Name,Genres\nA,System.Collections.Generic.List`1[Playnite.SDK.Models.Genre]\n"))
                .hasMessageContaining("no column of tags");
        assertThatThrownBy(() -> read("[{\"name\": \"Azul\", \"tags\": [{\"tagRefId\": 1}]}]"))
                .hasMessageContaining("no column of tags");
    }

    @Test
    void aTickedColumnMayBeCalledMusic() {
        assertThat(games(read("name,category_music,Features.Online?,genre_count\nA,1,True,1\nB,0,False,0\n")))
                .containsExactly("A: music | Online", "B:");
    }

    @Test
    void aWideGridOfMarksIsAColumnForEachTag() {
        String grid = """
                game;id;hours;2d;action;board game;co-op;horror;indie;profile features limited;puzzle;rpg;sports;vr
                Myst;1;;;;x;;;x;x;x;x;x;x
                Fez;2;;x;x;;x;;;;x;;;
                """;
        assertThat(games(read(grid)))
                .containsExactly(
                        "Myst: board game | indie | profile features limited | puzzle | rpg | sports | vr",
                        "Fez: 2d | action | co-op | puzzle");
        assertThat(read(grid).report().otherColumns()).containsExactly("id", "hours");
        assertThatThrownBy(() -> read("Game,Box,Manual\nMyst,x,x\n")).hasMessageContaining("no column of tags");
    }

    @Test
    void aChosenColumnOfAGridMayHaveItsFirstMarkFarDownTheFile() {
        String grid = "game,a,rare,b,c,d,e,f,g,h,i,j\n" + "A,x,,x,x,x,x,x,x,x,x,x\n".repeat(3000) + "B,,x,,,,,,,,,\n";
        ReadOptions chosen = ReadOptions.DEFAULT.withColumns("", List.of("a", "rare"));
        assertThat(games(CatalogReader.read(Source.of("list", grid.getBytes(UTF_8)), chosen)))
                .startsWith("A: a")
                .endsWith("B: rare");
    }

    @Test
    void shortAndFarEasternHeadingsAreKnown() {
        assertThat(games(read("titre,cat,Theme song\nAzul,Tuiles,Fado\nUno,Cartes,\n")))
                .containsExactly("Azul: Tuiles", "Uno: Cartes");
        assertThat(games(read("游戏名称,标签\n传送门,合作，科幻\n"))).containsExactly("传送门: 合作 | 科幻");
        assertThat(games(read("タイトル,ジャンル\nマリオ,アクション\n"))).containsExactly("マリオ: アクション");
    }
}
