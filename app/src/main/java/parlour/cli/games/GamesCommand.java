package parlour.cli.games;

import picocli.CommandLine.Command;

/** Groups the {@code parlour games} commands. */
@Command(
        name = "games",
        description = "Find a game by its tags, players or time.",
        footer = {"", "Example:", "  parlour games find adventure arcade"},
        subcommands = {FindCommand.class, TagsCommand.class, ImportCommand.class, GenerateCommand.class})
public final class GamesCommand {}
