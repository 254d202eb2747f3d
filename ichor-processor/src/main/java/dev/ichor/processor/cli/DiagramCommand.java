package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.diagram.DiagramPage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "diagram",
        description = "Draws a railroad diagram of each rule and token, on one HTML page.",
        footer = "  ichor diagram json.aether --out json.html")
final class DiagramCommand extends GrammarCommand {
    @Option(names = "--out", required = true, paramLabel = "FILE.html", order = 1, description = "The page to write.")
    String out = "";

    DiagramCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run(Loaded loaded) throws Refusal, IOException {
        Path page = terminal.files().path(out);
        Path grammar = terminal.files().path(grammarFile);
        if (Files.exists(page) && Files.exists(grammar) && Files.isSameFile(page, grammar)) {
            throw new Refusal(Status.BAD_CALL, out + ": --out would overwrite the grammar");
        }
        String title = loaded.grammar().name().orElse(new File(grammarFile).getName());
        terminal.files().write(out, DiagramPage.html(title, loaded.syntax(), loaded.grammar()));
        return Status.OK;
    }
}
