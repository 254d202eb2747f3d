package dev.ichor.processor.cli;

import dev.ichor.processor.lsp.Servers;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "lsp",
        description = "Serves an editor over standard input and output.",
        footer = {
            "  ichor lsp calc.aether    for files in that language",
            "  ichor lsp                for grammar files"
        })
final class LspCommand extends LoadingCommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "GRAMMAR",
            description = "The grammar of the files to edit; none to edit grammars.")
    String grammarFile = "";

    LspCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws Refusal, IOException {
        // What a hook prints would garble the messages.
        PrintStream out = System.out;
        System.setOut(System.err);
        try {
            return grammarFile.isEmpty()
                    ? Servers.forGrammars(
                            options(), classLoader(), terminal.files().input(), terminal.bytesOut())
                    : Servers.forLanguage(
                            grammar(),
                            options(),
                            classLoader(),
                            terminal.files().input(),
                            terminal.bytesOut());
        } finally {
            System.setOut(out);
        }
    }

    /** A wrong path is a wrong call. Faults in the grammar are not, as they may be mended while the server runs. */
    private Path grammar() throws Refusal {
        if (grammarFile.equals(FileAccess.STANDARD_INPUT)) {
            throw new Refusal(
                    Status.BAD_CALL, "the grammar must be a file, as standard input carries the editor's messages");
        }
        terminal.files().read(grammarFile, Status.BAD_CALL);
        return terminal.files().path(grammarFile);
    }
}
